; RUN crowded: rivet compile -S -march=rv32e %s -o -

target triple = "riscv32"

define void @f(i32 %a) {
  call void asm sideeffect "", "r,~{x1},~{x5},~{x6},~{x7},~{x8},~{x9},~{x10},~{x11},~{x12},~{x13},~{x14},~{x15}"(i32 %a)
  ret void
}

; crowded: too-many-operands.ll:6:3: error: inline assembly needs more registers than there are
; crowded: 6 | call void asm sideeffect "", "r,~{x1},~{x5},~{x6},~{x7},~{x8},~{x9},~{x10},~{x11},~{x12},~{x13},~{x14},~{x15}"(i32 %a)
; crowded: | ^~~~
; crowded: hint: give it fewer operands or clobbers
; crowded: exit 1
