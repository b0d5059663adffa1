/** The variables that a terminal would set, for a made-up student. None is the teacher's. */
export function environmentIn(home: string): Record<string, string> {
  return {
    HOME: home,
    PWD: home,
    USER: "student",
    LOGNAME: "student",
    USERNAME: "student",
    SHELL: "/bin/bash",
    PATH: "/usr/local/bin:/usr/bin:/bin",
    LANG: "en_US.UTF-8",
    TERM: "xterm-256color",
    COLUMNS: "80",
    LINES: "24",
    TZ: "UTC",
  };
}
