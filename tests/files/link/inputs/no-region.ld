SECTIONS {
  .text 0x1000 : { *(.vectors .text) . = 2; } > rom
}
