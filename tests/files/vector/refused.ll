; RUN element: rivet compile -S -march=rv64gc_zve32x %s -o -
; RUN extension: rivet compile -S -march=rv64gcv %s -o -

define <vscale x 1 x i64> @reverse(<vscale x 1 x i64> %a, i64 %length) {
  %r = call <vscale x 1 x i64> @llvm.riscv.vbrev.nxv1i64.i64(<vscale x 1 x i64> poison, <vscale x 1 x i64> %a, i64 %length)
  ret <vscale x 1 x i64> %r
}

; element: refused.ll:5:8: error: 'llvm.riscv.vbrev.nxv1i64.i64' on <vscale x 1 x i64> is not supported for rv64imafdc_zifencei_zve32x
; element: 5 | %r = call <vscale x 1 x i64> @llvm.riscv.vbrev.nxv1i64.i64(<vscale x 1 x i64> poison, <vscale x 1 x i64> %a, i64 %length)
; element: | ^~~~
; element: exit 1

; extension: refused.ll:5:8: error: 'llvm.riscv.vbrev.nxv1i64.i64' needs the Zvbb extension
; extension: 5 | %r = call <vscale x 1 x i64> @llvm.riscv.vbrev.nxv1i64.i64(<vscale x 1 x i64> poison, <vscale x 1 x i64> %a, i64 %length)
; extension: | ^~~~
; extension: hint: add _zvbb to -march
; extension: exit 1
