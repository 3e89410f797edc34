/* In the manner of a language's bare-metal runtime: aliases of regions, default handlers, and a
   heap and a stack that take what is left. */
MEMORY {
  FLASH : ORIGIN = 0x20000000, LENGTH = 64K
  RAM : ORIGIN = 0x80000000, LENGTH = 16K
}
REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
EXTERN(default_handler);
PROVIDE(on_timer = any_handler);
PROVIDE(any_handler = default_handler);
PROVIDE(_stext = ORIGIN(REGION_TEXT));
PROVIDE(_stack_start = ORIGIN(REGION_DATA) + LENGTH(REGION_DATA));
PROVIDE(_heap_size = 0x100);
chosen = DEFINED(optional) ? optional : 42;
SECTIONS {
  .text.dummy (NOLOAD) : { . = ABSOLUTE(_stext); } > REGION_TEXT
  .text _stext : { KEEP(*(.init)); . = ALIGN(4); *(.text .text.*); } > REGION_TEXT
  .rodata : ALIGN(4) { *(.rodata .rodata.* .z_*); . = ALIGN(4); } > REGION_TEXT
  .data : ALIGN(8) {
    _sidata = LOADADDR(.data);
    _sdata = .;
    *(.sdata .sdata.*); *(.data .data.* .init_array.* .unused);
    . = ALIGN(8);
    _edata = .;
  } > REGION_DATA AT > REGION_TEXT
  .bss (NOLOAD) : ALIGN(8) { _sbss = .; *(.bss .noinit); *(COMMON); _ebss = .; } > REGION_DATA
  .heap (NOLOAD) : { _sheap = .; . += _heap_size; _eheap = .; } > REGION_DATA
  .stack (NOLOAD) : { _estack = .; . = ABSOLUTE(_stack_start); _sstack = .; } > REGION_DATA
  .meta 1 (INFO) : { *(.meta) _emeta = .; }
}
ASSERT(_stext % 4 == 0 && _stext + SIZEOF(.text) < ORIGIN(REGION_TEXT) + LENGTH(REGION_TEXT), "
the code does not fit");
