/* In the manner of a kernel: its own program headers, and load addresses at a fixed distance. */
OFFSET = 0x40000000;
PHDRS {
  text PT_LOAD FLAGS(5);
  data PT_LOAD FLAGS(6);
}
SECTIONS {
  . = 0x40200000;
  .head : AT(ADDR(.head) - OFFSET) { *(.init) }
  .text : AT(ADDR(.text) - OFFSET) { _text = .; *(.text .text.*) on_timer = .; } :text
  . = ALIGN(1 << 12);
  .tables : ONLY_IF_RW { *(.z_*) }
  .constructors : ONLY_IF_RO { *(.init_array.*) }
  .rodata : AT(ADDR(.rodata) - OFFSET) ONLY_IF_RO { *(.rodata.* .z_*) QUAD(_end - _text) }
  . = ALIGN(1 << 12);
  .data : AT(ADDR(.data) - OFFSET) { *(.data) SORT(CONSTRUCTORS) *(.sdata .init_array.*) } :data
  .note.build (TYPE = SHT_NOTE) : { . = ALIGN(4); LONG(0) LONG(0) LONG(1) }
  jiffies = counter;
  .unused ALIGN(0x10000) : { *(.unused) }
  .bss : { *(.bss .noinit) *(COMMON) }
  _end = .;
  .meta 0 : { *(.meta) }
}
