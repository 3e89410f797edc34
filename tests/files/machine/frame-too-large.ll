; RUN rv32: rivet compile -S -march=rv32imac %s -o -

target triple = "riscv32"

declare void @use(ptr, ptr)

define void @huge() {
  %first = alloca [1500000000 x i8]
  %second = alloca [1500000000 x i8]
  call void @use(ptr %first, ptr %second)
  ret void
}

; rv32: frame-too-large.ll:7:13: error: the frame of 'huge' is larger than memory
; rv32: 7 | define void @huge() {
; rv32: | ^~~~~
; rv32: hint: keep large arrays on the heap
; rv32: exit 1
