/* In the manner of a vendor's board support: code that runs from RAM, chosen by file, and a heap
   and a stack that have addresses but take no room. */
OUTPUT_ARCH( "riscv" )
ENTRY( _start )
MEMORY {
  rom (rxai!w) : ORIGIN = 0x08000000, LENGTH = 32K
  ram (wxa!ri) : ORIGIN = 0x20000000, LENGTH = 8K
}
SECTIONS {
  on_timer = default_handler;
  __stack_size = DEFINED(__stack_size) ? __stack_size : 1K;
  .vectors : { KEEP(*(SORT_NONE(.init))) . = MAX(., 0x40); ASSERT(. <= 0x40, "too long"); } >rom
  .text : { *(EXCLUDE_FILE(*parts.o) .text EXCLUDE_FILE(*parts.o) .text.*) } >rom =0x1300
  .fast : ALIGN(4) { __fast = .; *parts.o(.text .text.*) . = ALIGN(4); } >ram AT>rom
  .rodata : { *(.rodata*) FILL(0x0102030405060708090a) . += 13; FILL(0x11 + 1) . += 6; } AT>rom
  .init_array : { KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*))) } >rom
  .data : ALIGN(8) { *(.data .sdata .unused) } >ram AT>rom
  .retained () : { *parts.o(.noinit) *parts.o(COMMON) } >ram
  .bss : { *(.bss) *(COMMON) . = ALIGN(4); } >ram
  .table : { *(.z_*) } >rom
  .debugger_loads : { LONG(1) } >ram
  .heap (COPY) : { __end__ = .; . += 0x100; __heap_limit = .; } >ram
  .stack_dummy (COPY) : { . += __stack_size; } >ram
  __stack_limit = ORIGIN(ram) + LENGTH(ram) - SIZEOF(.stack_dummy);
  ASSERT(__stack_limit >= __heap_limit, "no room for the stack")
  .meta 0 : { *(.meta) }
}
