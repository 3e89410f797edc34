/* One use of each command that firmware scripts often have. */
OUTPUT_ARCH(riscv)
ENTRY(_start)
MEMORY { flash (rx) : ORIGIN = 0x20000000, LENGTH = 1M  ram (w!x) : ORIGIN = 0x80000000, LENGTH = 1M }
PHDRS { code PT_LOAD; data PT_LOAD; }
SECTIONS {
  .text : { KEEP(*(.init)) *(SORT_BY_NAME(.text*)) . = ALIGN(8); } >flash :code
  .data : { PROVIDE(__global_pointer$ = . + 0x800); *(.data .data.*) LONG(0) } >ram AT>flash :data
  .bss (NOLOAD) : { *(.bss*) *(COMMON) } >ram
  data_source = LOADADDR(.data);
  ASSERT(SIZEOF(.text) < LENGTH(flash), "too large")
  /DISCARD/ : { *(.comment) }
}
