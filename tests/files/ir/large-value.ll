; RUN refused: rivet compile -S %s -o -

define i8 @first(ptr %p) {
  %all = load [1000000000 x i8], ptr %p
  %one = extractvalue [1000000000 x i8] %all, 0
  ret i8 %one
}

; refused: large-value.ll:4:10: error: a value of more than 4096 scalars is not supported
; refused: 4 | %all = load [1000000000 x i8], ptr %p
; refused: | ^~~~
; refused: hint: keep large values in memory, and copy them with llvm.memcpy
; refused: exit 1
