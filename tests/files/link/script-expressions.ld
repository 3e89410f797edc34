# Every assertion holds in GNU ld too.
# RUN holds: rivet as -march=rv32imac %S/inputs/board.s -o %t.o
# RUN holds: rivet ld -T %s %t.o -e reset -o %t
early = late + 1;
SECTIONS {
  . = 0x1000;
  .text : { *(.vectors .text) inside = 2; . += 0x20; }
  .rodata 0x2000 : AT(0x9000) { *(.rodata.b) b_end = .; *(EXCLUDE_FILE(*t.o) .extra) *(.rodata.*) }
  .data : { *(.data .extra .unwanted) }
  OVERLAY 0x4000 : AT(0xa000) {
    .one { LONG(1) LONG(1) }
    .two { LONG(2) }
  }
  after_overlay = .;
  .bss : { *(.bss) }
}
late = 1 + 2 * 3 << 1 | 1;
sum = 10; sum += 0x10; sum *= 2;
ASSERT(late == 15 && early == 16 && sum == 52, "operators")
ASSERT(1K + 1M + 010 + 10h == 1049624 && -7 / 2 == -3 && (0 ? 1 : !0 + ~0) == 0, "numbers")
ASSERT(MAX(1, 2) == 2 && MIN(1, 2) == 1 && ALIGN(9, 8) == 16 && LOG2CEIL(9) == 4, "functions")
ASSERT(inside == 0x1002, "a number in a section counts from its start")
ASSERT(b_end == 0x2001 && SIZEOF(.rodata) == 2, "rules match in order")
ASSERT(LOADADDR(.data) - ADDR(.data) == 0x7000, "the load offset carries on")
ASSERT(ADDR(.two) == 0x4000 && __load_start_two == 0xa008 && after_overlay == 0x4008, "overlays")
ASSERT(DEFINED(reset) && !DEFINED(nothing), "DEFINED")
