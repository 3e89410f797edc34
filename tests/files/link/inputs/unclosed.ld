SECTIONS {
  .text : { *(.text }
}
