# 1 "as the C preprocessor leaves it"
/* In the manner of a real-time system: tables sorted by name, and sections that may be empty. */
MEMORY { ROM (rx) : ORIGIN = (0x20010000 + 0x0), LENGTH = ((512) << 10)
         RAM (rwx) : ORIGIN = 0x80000000, LENGTH = ((16) << 10) }
ENTRY("_start")
SECTIONS {
  .rela.dyn : ALIGN_WITH_INPUT { *(.rela.*) }
  /DISCARD/ : { *(.plt) *(.iplt) *(.meta) }
  __rom_start = (0x20010000 + 0x0);
  text : ALIGN_WITH_INPUT { . = ALIGN(4); KEEP(*(.init)) *(".text.*") *(.text) } > ROM
  on_timer = main;
  initlevel : ALIGN_WITH_INPUT {
    __init_start = .; KEEP(*(SORT(.z_init_EARLY?_*)));
    __init_post = .; KEEP(*(SORT(.z_init_POST_KERNEL[0-9]_*))); KEEP(*(SORT(.z_init_POST_KERNEL[1-9][0-9]_*)));
  } > ROM
  device_area : ALIGN_WITH_INPUT SUBALIGN(4) { _list_start = .; KEEP(*(SORT_BY_NAME(._device.*))); _list_end = .; } > ROM
  rodata : ALIGN_WITH_INPUT { *(.rodata.*) *(.init_array.*) } > ROM
  bss (NOLOAD) : ALIGN_WITH_INPUT { __bss_start = .; *(.bss) *(COMMON) __bss_end = ALIGN(4); } > RAM AT > RAM
  noinit (NOLOAD) : ALIGN_WITH_INPUT { *(.noinit) } > RAM AT > RAM
  datas : ALIGN_WITH_INPUT { __data_start = .; *(.data) *(.sdata) *(.unused) __data_end = .; } > RAM AT > ROM
  __data_size = __data_end - __data_start;
  __data_load = LOADADDR(datas);
  .last_section : { LONG(0xE015E015) } > ROM
  _flash_used = LOADADDR(.last_section) + SIZEOF(.last_section) - __rom_start;
  __region_size = 1 << LOG2CEIL(_flash_used);
}
