; What is made of scalable vectors has no fixed size, so none of these loads has a known value.
; RUN opt: rivet opt -O2 -march=rv64gcv %s | grep ^(define|%word|ret)

target triple = "riscv64-unknown-linux-gnu"

%pair = type { <vscale x 2 x i32>, <vscale x 2 x i32> }

define i32 @overwritten_by_a_pair(ptr %p, %pair %value) {
  %inside = getelementptr i8, ptr %p, i64 20
  store i32 7, ptr %inside
  store %pair %value, ptr %p
  %word = load i32, ptr %inside
  ret i32 %word
}

define i32 @one_array_on(ptr %p) {
  %next = getelementptr [2 x <vscale x 2 x i32>], ptr %p, i64 1
  %fixed = getelementptr i8, ptr %p, i64 16
  store i32 1, ptr %next
  store i32 2, ptr %fixed
  %word = load i32, ptr %next
  ret i32 %word
}

; opt: define i32 @overwritten_by_a_pair(ptr captures(none) %p, %pair %value) local_unnamed_addr #0 {
; opt: %word = load i32, ptr %inside, align 4
; opt: ret i32 %word
; opt: define i32 @one_array_on(ptr captures(none) %p) local_unnamed_addr #0 {
; opt: %word = load i32, ptr %next, align 4
; opt: ret i32 %word
