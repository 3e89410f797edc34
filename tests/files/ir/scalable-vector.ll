; RUN refused: rivet compile -S -march=rv64gc %s -o -

define void @double(ptr %p) {
  %v = load <vscale x 2 x i32>, ptr %p
  %twice = add <vscale x 2 x i32> %v, %v
  store <vscale x 2 x i32> %twice, ptr %p
  ret void
}

; refused: scalable-vector.ll:4:8: error: scalable vectors need the V extension, which rv64imafdc_zifencei lacks
; refused: 4 | %v = load <vscale x 2 x i32>, ptr %p
; refused: | ^~~~
; refused: hint: add v to -march
; refused: exit 1
