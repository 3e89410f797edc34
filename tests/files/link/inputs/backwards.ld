SECTIONS {
  .text 0x1000 : { *(.vectors .text) . = 2; }
  top = missing / (1 - 1);
}
