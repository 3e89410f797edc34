; What legalisation must handle, and the random programs do not have. It suits any target. Each check
; that fails exits with its own number.

@huge = global i2000 12345678901234567890123456789
@bytes = global [40 x i8] c"0123456789012345678901234567890123456789"
@copy = global [40 x i8] zeroinitializer
@zero = global i32 0
@a = global i16 1
@b = global i16 2
@odd = global [32 x i8] zeroinitializer, align 16

declare void @exit(i32)

define internal void @check(i32 %number, i1 %holds) noinline {
  br i1 %holds, label %good, label %bad
bad:
  call void @exit(i32 %number)
  unreachable
good:
  ret void
}

define internal void @hugeIntegers() {
  %x = load i2000, ptr @huge
  %high = shl i2000 %x, 1700
  %product = mul i2000 %high, %x
  %back = sdiv i2000 %product, %high
  %same = icmp eq i2000 %back, %x
  call void @check(i32 1, i1 %same)
  %real = uitofp i2000 %high to double
  %infinite = fcmp oeq double %real, 0x7FF0000000000000
  call void @check(i32 2, i1 %infinite)
  %small = trunc i2000 %x to i8
  %carryless = call i8 @llvm.clmul.i8(i8 %small, i8 3)
  %is3f = icmp eq i8 %carryless, 63
  call void @check(i32 3, i1 %is3f)
  ret void
}

define internal void @largeValues() {
  %all = load [40 x i8], ptr @bytes
  store [40 x i8] %all, ptr @copy
  %at = getelementptr i8, ptr @copy, i32 39
  %last = load i8, ptr %at
  %nine = icmp eq i8 %last, 57
  call void @check(i32 4, i1 %nine)
  store [40 x i8] zeroinitializer, ptr @copy
  %none = load i32, ptr @zero
  call void @llvm.memcpy.inline.p0.p0.i32(ptr %at, ptr @bytes, i32 %none, i1 false)
  %cleared = load i8, ptr %at
  %isZero = icmp eq i8 %cleared, 0
  call void @check(i32 5, i1 %isZero)
  call void @llvm.memcpy.inline.p0.p0.i32(ptr @copy, ptr @bytes, i32 40, i1 false)
  %again = load i8, ptr %at
  %nineAgain = icmp eq i8 %again, 57
  call void @check(i32 6, i1 %nineAgain)
  ret void
}

define internal void @gatherAndScatter() {
  %seen = call <3 x i16> @llvm.masked.gather.v3i16.v3p0(<3 x ptr> align 2 <ptr @b, ptr null, ptr @a>, <3 x i1> <i1 1, i1 0, i1 1>, <3 x i16> splat (i16 9))
  %bits = bitcast <3 x i16> %seen to i48
  %right = icmp eq i48 %bits, u0x000100090002
  call void @check(i32 7, i1 %right)
  %steps = call <3 x i32> @llvm.stepvector.v3i32()
  %places = getelementptr i16, ptr @odd, <3 x i32> %steps
  %mask = call <3 x i1> @llvm.get.active.lane.mask.v3i1.i32(i32 5, i32 7)
  call void @llvm.masked.scatter.v3i16.v3p0(<3 x i16> %seen, <3 x ptr> align 2 %places, <3 x i1> %mask)
  %stored = load i48, ptr @odd
  %twoOnly = icmp eq i48 %stored, u0x000000090002
  call void @check(i32 8, i1 %twoOnly)
  ret void
}

define internal void @libraryAtomics() {
  %at = getelementptr i8, ptr @odd, i32 9
  store atomic i32 70000, ptr %at seq_cst, align 1
  %old = atomicrmw add ptr %at, i32 5 seq_cst, align 1
  %new = load atomic i32, ptr %at acquire, align 1
  %sum = add i32 %old, %new
  %right = icmp eq i32 %sum, 140005
  call void @check(i32 9, i1 %right)
  %wide = getelementptr i8, ptr @odd, i32 16
  %swap = cmpxchg ptr %wide, i128 0, i128 -2 seq_cst seq_cst, align 16
  %took = extractvalue { i128, i1 } %swap, 1
  call void @check(i32 10, i1 %took)
  %was = atomicrmw umax ptr %wide, i128 5 monotonic, align 16
  %kept = icmp eq i128 %was, -2
  call void @check(i32 11, i1 %kept)
  ret void
}

; The arguments change places on each call, so they must be copied before either is overwritten.
define internal [3 x i64] @swapDown(i32 %left, ptr byval(i64) %p, ptr byval(i64) %q, i256 %sum) {
  %x = load i64, ptr %p
  %done = icmp eq i32 %left, 0
  br i1 %done, label %end, label %more
more:
  %fewer = sub i32 %left, 1
  %term = zext i64 %x to i256
  %next = add i256 %sum, %term
  %result = musttail call [3 x i64] @swapDown(i32 %fewer, ptr byval(i64) %q, ptr byval(i64) %p, i256 %next)
  ret [3 x i64] %result
end:
  %low = trunc i256 %sum to i64
  %packed = insertvalue [3 x i64] zeroinitializer, i64 %low, 2
  ret [3 x i64] %packed
}

define internal i128 @variadic(i32 %first, ...) {
  %list = alloca ptr
  %other = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %wide = va_arg ptr %list, i128
  call void @llvm.va_copy.p0(ptr %other, ptr %list)
  %quad = va_arg ptr %other, fp128
  %whole = fptosi fp128 %quad to i128
  %sum = add i128 %wide, %whole
  ret i128 %sum
}

define internal void @calls() {
  %p = alloca i64
  %q = alloca i64
  store i64 1, ptr %p
  store i64 100, ptr %q
  %all = call [3 x i64] @swapDown(i32 1000001, ptr byval(i64) %p, ptr byval(i64) %q, i256 0)
  %sum = extractvalue [3 x i64] %all, 2
  %right = icmp eq i64 %sum, 50500001
  call void @check(i32 12, i1 %right)
  %got = call i128 (i32, ...) @variadic(i32 0, i128 u0x10000000000000000, fp128 0xL00000000000000004000800000000000)
  %plusThree = icmp eq i128 %got, u0x10000000000000003
  call void @check(i32 13, i1 %plusThree)
  %out = callbr i8 asm "li $0, -3; j ${1:l}", "=r,!i"() to label %fell [label %jumped]
fell:
  call void @check(i32 14, i1 false)
  ret void
jumped:
  %minusThree = icmp eq i8 %out, -3
  call void @check(i32 15, i1 %minusThree)
  ret void
}

define i32 @main() {
  call void @hugeIntegers()
  call void @largeValues()
  call void @gatherAndScatter()
  call void @libraryAtomics()
  call void @calls()
  ret i32 0
}
