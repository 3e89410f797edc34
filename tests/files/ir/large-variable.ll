; RUN refused: rivet compile -S %s -o -

@big = global <65536 x i8000000> splat (i8000000 1)

; refused: large-variable.ll:3:1: error: 'big' would take the object past its limit of 256 MiB
; refused: 3 | @big = global <65536 x i8000000> splat (i8000000 1)
; refused: | ^~~~
; refused: exit 1
