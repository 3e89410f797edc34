; options: -march=rv64gcv --agnostic=ones --opt=off
; vlen: 128 512
; Each function gives 1 if a lane that is defined came out wrong.

@buffer = global [512 x i8] zeroinitializer, align 8

; Undefined odd lanes do not leak into the even ones, whatever the registers held before.
define internal i1 @interleaved(<vscale x 2 x i16> %evens, <vscale x 2 x i16> %other) noinline {
  call void asm sideeffect "vsetvli t0, zero, e8, m1, ta, ma; vmv.v.i v9, 3; vmv.v.i v10, 5; vmv.v.i v11, 7", "~{t0},~{v9},~{v10},~{v11}"()
  %pairs = call <vscale x 4 x i16> @llvm.vector.interleave2(<vscale x 2 x i16> %evens, <vscale x 2 x i16> undef)
  %lane = extractelement <vscale x 4 x i16> %pairs, i64 2
  %bad = icmp ne i16 %lane, 100
  ret i1 %bad
}

; vsm.v stores whole bytes, so it reads the bits of a mask beyond its length.
define internal i1 @maskByte(<vscale x 8 x i8> %zeros, i64 %three) noinline {
  %mask = icmp ne <vscale x 8 x i8> %zeros, zeroinitializer
  call void @llvm.riscv.vsm(<vscale x 8 x i1> %mask, ptr @buffer, i64 %three)
  %byte = load volatile i8, ptr @buffer
  %bad = icmp ne i8 %byte, 0
  ret i1 %bad
}

; A shuffle of a scalable vector repeats its first lane, even with one lane for each unit of vscale.
define internal i1 @repeated(<vscale x 1 x i64> %steps) noinline {
  %first = shufflevector <vscale x 1 x i64> %steps, <vscale x 1 x i64> poison, <vscale x 1 x i32> zeroinitializer
  %pairs = call <vscale x 2 x i64> @llvm.vector.interleave2(<vscale x 1 x i64> %first, <vscale x 1 x i64> %steps)
  store <vscale x 2 x i64> %pairs, ptr @buffer, align 8
  %lane = load volatile i64, ptr getelementptr (i8, ptr @buffer, i64 16)
  %bad = icmp ne i64 %lane, 0
  ret i1 %bad
}

; All the users of a frozen vector see the same lanes.
define internal i1 @frozen() noinline {
  %any = shufflevector <2 x i32> poison, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %same = freeze <2 x i32> %any
  store volatile <2 x i32> %same, ptr @buffer
  %before = load volatile i32, ptr @buffer
  call void asm sideeffect "vsetvli t0, zero, e8, m8, ta, ma; vmv.v.i v8, 9", "~{t0},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15}"()
  store volatile <2 x i32> %same, ptr @buffer
  %after = load volatile i32, ptr @buffer
  %bad = icmp ne i32 %before, %after
  ret i1 %bad
}

define i32 @main() {
  %steps = call <vscale x 1 x i64> @llvm.stepvector()
  %bad1 = call i1 @interleaved(<vscale x 2 x i16> splat (i16 100), <vscale x 2 x i16> zeroinitializer)
  %bad2 = call i1 @maskByte(<vscale x 8 x i8> zeroinitializer, i64 3)
  %bad3 = call i1 @repeated(<vscale x 1 x i64> %steps)
  %bad4 = call i1 @frozen()
  %bit1 = select i1 %bad1, i32 1, i32 0
  %bit2 = select i1 %bad2, i32 2, i32 0
  %bit3 = select i1 %bad3, i32 4, i32 0
  %bit4 = select i1 %bad4, i32 8, i32 0
  %low = or i32 %bit1, %bit2
  %high = or i32 %bit3, %bit4
  %status = or i32 %low, %high
  ret i32 %status
}
