function main(): void {
  // TODO: copy one file to another.
  console.log("CopyFile is not written yet.");
}

main();
