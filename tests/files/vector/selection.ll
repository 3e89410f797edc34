; RUN v: rivet compile -S -march=rv64gcv_zba %s -o -

; The extensions fold into the product, and the product into the sum.
define <vscale x 4 x i32> @widening(<vscale x 4 x i32> %sum, <vscale x 4 x i16> %a) {
  %wide = sext <vscale x 4 x i16> %a to <vscale x 4 x i32>
  %product = mul <vscale x 4 x i32> %wide, splat (i32 100)
  %r = add <vscale x 4 x i32> %sum, %product
  ret <vscale x 4 x i32> %r
}

; The select becomes the mask of the addition, and the comparison writes v0.
define <4 x i32> @masked(<4 x i32> %a) {
  %negative = icmp slt <4 x i32> %a, zeroinitializer
  %more = add <4 x i32> %a, splat (i32 7)
  %r = select <4 x i1> %negative, <4 x i32> %more, <4 x i32> %a
  ret <4 x i32> %r
}

; The addition has no length of its own, and takes that of the store. One vsetvli serves all.
define void @narrowed(ptr %p, i32 zeroext %length) {
  %steps = call <vscale x 2 x i64> @llvm.stepvector()
  %pointers = getelementptr [3 x i32], ptr %p, <vscale x 2 x i64> %steps
  %column = call <vscale x 2 x i32> @llvm.vp.gather(<vscale x 2 x ptr> align 4 %pointers, <vscale x 2 x i1> splat (i1 true), i32 %length)
  %twice = add <vscale x 2 x i32> %column, %column
  call void @llvm.vp.store(<vscale x 2 x i32> %twice, ptr align 4 %p, <vscale x 2 x i1> splat (i1 true), i32 %length)
  ret void
}

; The fields stay where the segment load put them.
define <4 x i16> @segments(ptr %p) {
  %all = load <12 x i16>, ptr %p, align 2
  %red = shufflevector <12 x i16> %all, <12 x i16> poison, <4 x i32> <i32 0, i32 3, i32 6, i32 9>
  %blue = shufflevector <12 x i16> %all, <12 x i16> poison, <4 x i32> <i32 2, i32 5, i32 8, i32 11>
  %r = sub <4 x i16> %red, %blue
  ret <4 x i16> %r
}

define <4 x i32> @spliced(<4 x i32> %a, <4 x i32> %b) {
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %r
}

; vtype and vxrm are set before the loop.
define void @hoisted(ptr %p, ptr %end) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %p, %entry ], [ %next, %loop ]
  %bytes = load <16 x i8>, ptr %at, align 1
  %wide = zext <16 x i8> %bytes to <16 x i16>
  %twice = add <16 x i16> %wide, %wide
  %half = lshr <16 x i16> %twice, splat (i16 1)
  %mean = trunc <16 x i16> %half to <16 x i8>
  store <16 x i8> %mean, ptr %at, align 1
  %next = getelementptr i8, ptr %at, i64 16
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy(ptr align 8 %to, ptr align 8 %from, i64 96, i1 false)
  ret void
}

; A whole-register move needs a valid vtype.
define <vscale x 4 x i32> @second(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b) {
  ret <vscale x 4 x i32> %b
}

; v: .variant_cc widening
; v: widening:
; v: li a0, 100
; v: vsetvli a1, zero, e16, m1, ta, ma
; v: vwmacc.vx v8, a0, v10
; v: ret
; v: .variant_cc masked
; v: masked:
; v: vsetivli zero, 4, e32, m1, ta, mu
; v: vmsle.vi v0, v8, -1
; v: vadd.vi v8, v8, 7, v0.t
; v: ret
; v: narrowed:
; v: zext.w a1, a1
; v: li a2, 12
; v: vsetvli zero, a1, e32, m1, ta, ma
; v: vlse32.v v8, (a0), a2
; v: vadd.vv v8, v8, v8
; v: vse32.v v8, (a0)
; v: ret
; v: .variant_cc segments
; v: segments:
; v: vsetivli zero, 4, e16, mf2, ta, ma
; v: vlseg3e16.v v8, (a0)
; v: vsub.vv v8, v8, v10
; v: ret
; v: .variant_cc spliced
; v: spliced:
; v: vsetivli zero, 4, e32, m1, ta, ma
; v: vslidedown.vi v8, v8, 1
; v: vslideup.vi v8, v9, 3
; v: ret
; v: hoisted:
; v: csrwi vxrm, 2
; v: vsetivli zero, 16, e8, m1, ta, ma
; v: .LBB5_1:
; v: vle8.v v8, (a0)
; v: vaaddu.vv v8, v8, v8
; v: vse8.v v8, (a0)
; v: addi a0, a0, 16
; v: bne a0, a1, .LBB5_1
; v: ret
; v: copy:
; v: vsetivli zero, 12, e64, m8, ta, ma
; v: vle64.v v8, (a1)
; v: vse64.v v8, (a0)
; v: ret
; v: .variant_cc second
; v: second:
; v: vsetivli zero, 0, e8, m1, ta, ma
; v: vmv2r.v v8, v10
; v: ret
