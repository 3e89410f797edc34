; Generic intrinsics that clang seldom emits. Each check that fails exits with its own number.

@words = global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8], align 16
@mask = global [4 x i8] c"\01\00\01\01"
@three = global i32 3
@floats = global <2 x float> <float 1.0, float 2.0>

declare void @exit(i32)

define internal void @expect(i32 %number, <4 x i32> %actual, <4 x i32> %expected) noinline {
  %equal = icmp eq <4 x i32> %actual, %expected
  %all = call i1 @llvm.vector.reduce.and(<4 x i1> %equal)
  br i1 %all, label %good, label %bad
bad:
  call void @exit(i32 %number)
  unreachable
good:
  ret void
}

define internal void @expectOne(i32 %number, i32 %actual, i32 %expected) noinline {
  %x = insertelement <4 x i32> zeroinitializer, i32 %actual, i32 0
  %y = insertelement <4 x i32> zeroinitializer, i32 %expected, i32 0
  call void @expect(i32 %number, <4 x i32> %x, <4 x i32> %y)
  ret void
}

define i32 @main() {
  %second = getelementptr i32, ptr @words, i32 1
  %fifth = getelementptr i32, ptr @words, i32 4
  %a = load <4 x i32>, ptr @words
  %b = load <4 x i32>, ptr %fifth
  %bytes = load <4 x i8>, ptr @mask, align 1
  %m = trunc <4 x i8> %bytes to <4 x i1>
  %n = load i32, ptr @three

  %r1 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %a, <4 x i32> %b, i32 %n)
  call void @expect(i32 1, <4 x i32> %r1, <4 x i32> <i32 1, i32 6, i32 3, i32 8>)
  %r2 = call <4 x i32> @llvm.vp.mul(<4 x i32> %a, <4 x i32> %b, <4 x i1> %m, i32 %n)
  %s2 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %r2, <4 x i32> zeroinitializer, i32 %n)
  call void @expect(i32 2, <4 x i32> %s2, <4 x i32> <i32 5, i32 0, i32 21, i32 0>)
  %r3 = call <4 x i32> @llvm.vp.load(ptr %fifth, <4 x i1> %m, i32 %n)
  %s3 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %r3, <4 x i32> zeroinitializer, i32 %n)
  call void @expect(i32 3, <4 x i32> %s3, <4 x i32> <i32 5, i32 0, i32 7, i32 0>)
  %r4 = call <4 x i32> @llvm.experimental.vp.strided.load(ptr %fifth, i32 -8, <4 x i1> %m, i32 %n)
  %s4 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %r4, <4 x i32> zeroinitializer, i32 %n)
  call void @expect(i32 4, <4 x i32> %s4, <4 x i32> <i32 5, i32 0, i32 1, i32 0>)
  %r5 = call <4 x i32> @llvm.experimental.vp.reverse(<4 x i32> %a, <4 x i1> %m, i32 %n)
  %s5 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %r5, <4 x i32> zeroinitializer, i32 %n)
  call void @expect(i32 5, <4 x i32> %s5, <4 x i32> <i32 3, i32 0, i32 1, i32 0>)
  %r6 = call <4 x i32> @llvm.experimental.vp.splice(<4 x i32> %a, <4 x i32> %b, i32 -1, <4 x i1> %m, i32 %n, i32 %n)
  %s6 = call <4 x i32> @llvm.vp.merge(<4 x i1> %m, <4 x i32> %r6, <4 x i32> zeroinitializer, i32 %n)
  call void @expect(i32 6, <4 x i32> %s6, <4 x i32> <i32 3, i32 0, i32 6, i32 0>)
  %r7 = call i32 @llvm.vp.reduce.add(i32 100, <4 x i32> %b, <4 x i1> %m, i32 %n)
  call void @expectOne(i32 7, i32 %r7, i32 112)
  %above = call <4 x i1> @llvm.vp.icmp(<4 x i32> %a, <4 x i32> splat (i32 1), metadata !"sgt", <4 x i1> splat (i1 true), i32 4)
  %r8 = call i32 @llvm.experimental.cttz.elts(<4 x i1> %above, i1 false)
  call void @expectOne(i32 8, i32 %r8, i32 1)
  %r9 = call i32 @llvm.vp.cttz.elts(<4 x i1> %above, i1 false, <4 x i1> %m, i32 %n)
  call void @expectOne(i32 9, i32 %r9, i32 2)
  %r10 = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %a, <4 x i32> %b, i32 1)
  call void @expect(i32 10, <4 x i32> %r10, <4 x i32> <i32 2, i32 3, i32 4, i32 5>)
  %r11 = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %a, <4 x i32> %b, i32 1)
  call void @expect(i32 11, <4 x i32> %r11, <4 x i32> <i32 4, i32 5, i32 6, i32 7>)
  %r12 = call <4 x i32> @llvm.experimental.vector.compress(<4 x i32> %a, <4 x i1> %m, <4 x i32> %b)
  call void @expect(i32 12, <4 x i32> %r12, <4 x i32> <i32 1, i32 3, i32 4, i32 8>)
  %r13 = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> %b, <4 x i1> %m, i32 0)
  call void @expectOne(i32 13, i32 %r13, i32 8)
  %woven = call <8 x i32> @llvm.vector.interleave2(<4 x i32> %a, <4 x i32> %b)
  %r14 = call <4 x i32> @llvm.vector.extract(<8 x i32> %woven, i64 4)
  call void @expect(i32 14, <4 x i32> %r14, <4 x i32> <i32 3, i32 7, i32 4, i32 8>)
  %parts = call {<4 x i32>, <4 x i32>} @llvm.vector.deinterleave2(<8 x i32> %woven)
  %r15 = extractvalue {<4 x i32>, <4 x i32>} %parts, 1
  call void @expect(i32 15, <4 x i32> %r15, <4 x i32> <i32 5, i32 6, i32 7, i32 8>)
  %sums = call <4 x i32> @llvm.vector.partial.reduce.add(<4 x i32> %a, <8 x i32> %woven)
  %r16 = call i32 @llvm.vector.reduce.add(<4 x i32> %sums)
  call void @expectOne(i32 16, i32 %r16, i32 46)
  %r17 = call i32 @llvm.experimental.get.vector.length(i32 %n, i32 4, i1 false)
  call void @expectOne(i32 17, i32 %r17, i32 3)

  call void @llvm.memmove.element.unordered.atomic(ptr align 4 %second, ptr align 4 @words, i32 12, i32 4)
  %r18 = load <4 x i32>, ptr @words
  call void @expect(i32 18, <4 x i32> %r18, <4 x i32> <i32 1, i32 1, i32 2, i32 3>)
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 @words, ptr align 4 %fifth, i32 8, i32 4)
  %r19 = load <4 x i32>, ptr @words
  call void @expect(i32 19, <4 x i32> %r19, <4 x i32> <i32 5, i32 6, i32 2, i32 3>)
  call void @llvm.memset.element.unordered.atomic(ptr align 4 %second, i8 1, i32 4, i32 2)
  %r20 = load <4 x i32>, ptr @words
  call void @expect(i32 20, <4 x i32> %r20, <4 x i32> <i32 5, i32 16843009, i32 2, i32 3>)
  call void @llvm.experimental.memset.pattern(ptr @words, i32 9, i32 %n, i1 false)
  %none = sub i32 %n, 3
  call void @llvm.experimental.memset.pattern(ptr @words, i32 7, i32 %none, i1 false)
  %r21 = load <4 x i32>, ptr @words
  call void @expect(i32 21, <4 x i32> %r21, <4 x i32> <i32 9, i32 9, i32 9, i32 3>)
  call void @llvm.vp.store(<4 x i32> %b, ptr @words, <4 x i1> %m, i32 %n)
  %r22 = load <4 x i32>, ptr @words
  call void @expect(i32 22, <4 x i32> %r22, <4 x i32> <i32 5, i32 9, i32 7, i32 3>)

  %before = atomicrmw fadd ptr @floats, <2 x float> <float 10.0, float 20.0> seq_cst
  %after = load <2 x float>, ptr @floats
  %both = shufflevector <2 x float> %before, <2 x float> %after, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r23 = fptosi <4 x float> %both to <4 x i32>
  call void @expect(i32 23, <4 x i32> %r23, <4 x i32> <i32 1, i32 2, i32 11, i32 22>)
  call void @llvm.set.rounding(i32 2)
  %mode = call i32 @llvm.get.fpmode()
  call void @llvm.reset.fpmode()
  %r24 = call i32 @llvm.get.rounding()
  call void @expectOne(i32 24, i32 %r24, i32 1)
  call void @llvm.set.fpmode(i32 %mode)
  %r25 = call i32 @llvm.get.rounding()
  call void @expectOne(i32 25, i32 %r25, i32 2)
  ret i32 0
}
