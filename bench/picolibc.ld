/* Lays out a picolibc program so that qemu-riscv32 can run it too, in user mode, which is QEMU's
   fastest: data is loaded in place, and one segment covers the heap and the stack. */
ENTRY(_start)
SECTIONS {
  . = 0x80000000;
  .text : { *(.text.init.enter) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  . = ALIGN(4096);
  .data : { __data_start = .; __data_source = .; *(.data .data.*) }
  .sdata : { __global_pointer$ = . + 0x800; *(.sdata .sdata.*) }
  .tdata : { __tls_base = .; *(.tdata .tdata.*) }
  .tbss : { *(.tbss .tbss.*) }
  .bss : {
    . += SIZEOF(.tbss);
    __bss_start = .;
    *(.sbss .sbss.* .bss .bss.* COMMON)
    __heap_start = ALIGN(16);
    __heap_end = __heap_start + 96M;
    . = __heap_end + 8M;
    __stack = .;
  }
  /* There is nothing to copy or clear. */
  __data_size = 0;
  __bss_size = 0;
}
