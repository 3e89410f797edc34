SECTIONS {
  .text 0x1000 + SIZEOF(.text) : { *(.vectors .text) . += ABSOLUTE(ADDR(.text)); }
}
