; The multiply-adds read their tied input twice, and that input may not be in v0. Each result, which
; stands in for both, must then keep out of v0 too; the allocation checker holds it to that.
; RUN checked: rivet compile -verify-machineinstrs -march=rv64gcv -Oz -mtune=sifive-u74 -S %s -o - | grep vmacc

define <vscale x 16 x i64> @twice() {
  %mask = fcmp one <vscale x 16 x float> zeroinitializer, zeroinitializer
  %ones = zext <vscale x 16 x i1> %mask to <vscale x 16 x i64>
  %scaled = mul <vscale x 16 x i64> %ones, splat (i64 -2395637472329802269)
  %sum = add <vscale x 16 x i64> %ones, %scaled
  %rest = sub <vscale x 16 x i64> %sum, %ones
  ret <vscale x 16 x i64> %rest
}

; checked: vmacc.vx v8, a0, v8
; checked: vmacc.vx v16, a0, v16
