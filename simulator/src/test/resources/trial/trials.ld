SECTIONS {
  . = 0x20000000;
  .text : { *(.text) }
  . = 0x21000000;
  .data : { *(.pool) *(.data) }
  .bss : { *(.bss) }
}
