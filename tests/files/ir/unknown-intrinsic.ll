; RUN refused: rivet compile -S %s -o -

define ptr @start() {
  %frame = call ptr @llvm.coro.frame()
  ret ptr %frame
}

; refused: unknown-intrinsic.ll:4:12: error: the intrinsic 'llvm.coro.frame' is not supported
; refused: 4 | %frame = call ptr @llvm.coro.frame()
; refused: | ^~~~
; refused: exit 1
