"""Runs a notebook in Deno's kernel: JSON on standard input, JSON on standard output.

It reads {"notebook": ..., "answers": [...]}, and writes {"notebook": ..., "prompts": [...]}.
The answers are typed, in order, into the kernel's input box. With none, the box is closed.
"""

import asyncio
import json
import sys
import uuid

import nbformat
from nbclient import NotebookClient

request = json.load(sys.stdin.buffer)
notebook = nbformat.reads(json.dumps(request["notebook"]), as_version=4)
nbformat.validate(notebook)
answers = request["answers"]
prompts = []
client = NotebookClient(
    notebook, kernel_name="deno", timeout=300, allow_errors=True, record_timing=False
)


async def type_answers():
    while True:
        message = await client.kc.get_stdin_msg()
        prompts.append(message["content"]["prompt"])
        client.kc.input(answers.pop(0))


async def collect_late_outputs(cell, index):
    """Deno's kernel may say that it is idle before all of a cell's output has been sent.

    Outputs do keep their order, so print a marker, and give the cell all that comes before it.
    """
    marker = uuid.uuid4().hex
    client.kc.execute(f'console.log("{marker}")', store_history=False)
    while True:
        message = await client.kc.get_iopub_msg(timeout=client.timeout)
        if message["content"].get("text") == marker + "\n":
            return
        if message["msg_type"] not in ("status", "execute_input"):
            client.process_message(message, cell, index)


async def execute():
    client.reset_execution_trackers()
    async with client.async_setup_kernel():
        client.kc.allow_stdin = bool(answers)
        typist = asyncio.ensure_future(type_answers())
        for index, cell in enumerate(notebook.cells):
            if cell.cell_type == "code":
                count = client.code_cells_executed + 1
                await client.async_execute_cell(cell, index, execution_count=count)
                await collect_late_outputs(cell, index)
        typist.cancel()


asyncio.run(execute())
json.dump({"notebook": notebook, "prompts": prompts}, sys.stdout)
