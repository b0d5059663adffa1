/**
 * Sorts and filters the table of students, which is complete without it. A browser is slow to lay
 * out thousands of rows, so the screen shows the first 500 until more are asked for, and none
 * while the page is still being read. The view is kept in the history, for coming Back to.
 */
export const TABLE_SCRIPT = `
document.documentElement.className = "loading";
addEventListener("DOMContentLoaded", () => {
  document.documentElement.className = "";
  const [search, filter, tally, scope, more] = ["search", "filter", "tally", "scope", "more"]
    .map((id) => document.getElementById(id));
  const table = document.querySelector("table");
  const headers = [...table.tHead.rows[0].cells];
  const fold = (text) => text.normalize("NFKD").replace(/\\p{M}/gu, "").toLowerCase();
  const changes = new Map(
    [...document.querySelectorAll(".changes [data-id]")].map((item) => [item.dataset.id, item]),
  );
  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    name: fold(row.cells[0].textContent + " " + row.dataset.id),
    tags: row.dataset.tags.split(" "),
  }));
  const collator = new Intl.Collator(undefined, { numeric: true });
  const view = { search: "", filter: "", column: -1, sign: 1, limit: 500, ...history.state };

  function show() {
    const words = fold(search.value).split(/\\s+/);
    const { limit } = Object.assign(view, { search: search.value, filter: filter.value });
    let matches = 0;
    for (const { row, name, tags } of students) {
      row.hidden = !words.every((word) => name.includes(word)) ||
        (filter.value !== "" && !tags.includes(filter.value));
      row.classList.toggle("beyond", !row.hidden && ++matches > limit);
      changes.get(row.dataset.id)?.classList.toggle("unlisted", row.hidden);
    }
    tally.textContent = matches + " of " + students.length;
    more.hidden = matches <= limit;
    more.textContent = "Show the other " + (matches - limit);
    const [option] = filter.selectedOptions;
    scope.textContent = [option.parentElement.label, option.text].filter(Boolean).join(" ") +
      (search.value ? ", with “" + search.value + "” in the name" : "");
    try {
      history.replaceState(view, "");
    } catch {
      // Safari refuses when it is asked too often.
    }
  }

  function sortBy(header, sign = header.ariaSort === "ascending" ? -1 : 1) {
    Object.assign(view, { column: header.cellIndex, sign });
    for (const other of headers) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const compare = "text" in header.dataset ? collator.compare : (a, b) => a - b;
    for (const student of students) {
      const cell = student.row.cells[header.cellIndex];
      student.key = cell.dataset.key ?? cell.textContent;
    }
    // Empty cells go last either way: no score is not a low score.
    students.sort((a, b) => (a.key === "") - (b.key === "") || sign * compare(a.key, b.key));
    const body = table.tBodies[0];
    body.replaceChildren();
    show();
    for (const { row } of students) body.append(row);
  }

  for (const header of headers) header.addEventListener("click", () => sortBy(header));
  for (const control of [search, filter]) control.addEventListener("input", show);
  more.addEventListener("click", () => {
    view.limit = Infinity;
    show();
  });
  for (const link of document.querySelectorAll("a[data-filter]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      search.value = "";
      filter.value = link.dataset.filter;
      show();
      filter.focus({ preventScroll: true });
      document.getElementById("students").scrollIntoView();
    });
  }
  document.querySelector(".controls").hidden = false;
  search.value = view.search;
  filter.value = view.filter;
  if (filter.selectedIndex < 0) filter.value = "";
  if (headers[view.column]) sortBy(headers[view.column], view.sign);
  else show();
});
`;
