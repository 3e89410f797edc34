; RUN refused: rivet compile -S -march=rv64gcv %s -o -

define void @double(ptr %p) {
  %v = load <vscale x 2 x i32>, ptr %p
  %twice = add <vscale x 2 x i32> %v, %v
  store <vscale x 2 x i32> %twice, ptr %p
  ret void
}

; refused: scalable-vector.ll:4:8: error: code generation for scalable vectors is not supported
; refused: 4 | %v = load <vscale x 2 x i32>, ptr %p
; refused: | ^~~~
; refused: hint: make the IR for a -march without 'v', or with clang's -fno-vectorize -fno-slp-vectorize
; refused: exit 1
