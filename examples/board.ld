/* A small board, for firmware.s. */
MEMORY {
  flash (rx) : ORIGIN = 0x80000000, LENGTH = 64K
  ram   (rw) : ORIGIN = 0x80010000, LENGTH = 16K
}

ENTRY(_start)

SECTIONS {
  .text : { *(.text .text.*) *(.rodata .rodata.*) } > flash
  .data : { *(.data .data.* .sdata .sdata.*) } > ram AT> flash
  .bss  : { *(.sbss .sbss.* .bss .bss.*) } > ram
}
