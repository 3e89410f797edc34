; What bitcode encodes in ways of its own, beyond what syntax.ll has.
target triple = "riscv64-unknown-linux-gnu"

@wide = constant [3 x i128] [i128 -1, i128 18446744073709551616, i128 -170141183460469231731687303715884105728]
@odd = constant { i65, i64, i1 } { i65 -18446744073709551616, i64 -9223372036854775808, i1 true }
@reals = constant { half, bfloat, fp128, [2 x float] } { half -1.5, bfloat 2.0, fp128 0xL0000000000000001C000000000000000, [2 x float] [float 1.0, float -0.0] }
@labels = constant [2 x ptr] [ptr blockaddress(@jumps, %second), ptr blockaddress(@jumps, %first)]
@distance = constant i32 trunc (i64 sub (i64 ptrtoint (ptr @wide to i64), i64 ptrtoint (ptr @odd to i64)) to i32)
@slot = global ptr getelementptr inbounds inrange(-16, 16) ([3 x i128], ptr @wide, i64 0, i64 1), align 4294967296

declare noalias ptr @allocate(i64 allocalign, i64, ptr allocptr) allocsize(0, 1) allockind("alloc,zeroed,aligned") uwtable(sync) vscale_range(2, 8)
declare range(i128 -5, 18446744073709551617) i128 @effects(ptr captures(address_is_null, ret: address, provenance) initializes((0, 4), (8, 12)), ptr captures(ret: read_provenance) dereferenceable_or_null(3), float nofpclass(nan inf)) memory(read, argmem: readwrite, errnomem: write)
declare void @pure() memory(none) alignstack(32)

define i32 @jumps(ptr %to) {
  indirectbr ptr %to, [label %first, label %second]
late:
  ret i32 %sum
first:
  br label %second
second:
  %which = phi i32 [ 1, %0 ], [ 2, %first ]
  %sum = add i32 %which, 1
  br label %late
}

define i64 @flags(i64 %a, ptr %p, <2 x double> %v) {
  %big = alloca i8, i64 %a, align 2147483648
  %or = or disjoint i64 %a, 1
  %cut = trunc nuw nsw i64 %or to i32
  %back = zext nneg i32 %cut to i64
  %less = icmp samesign ult i64 %back, %a
  %at = getelementptr nusw nuw i8, ptr %p, i64 %a
  %in = getelementptr inbounds nuw i8, ptr %at, i64 %a
  %minus = fneg nnan <2 x double> %v
  %rest = frem reassoc contract <2 x double> %minus, splat (double 3.0)
  %chosen = select nsz i1 %less, <2 x double> %rest, <2 x double> %v
  %old = atomicrmw volatile uinc_wrap ptr %in, i64 1 syncscope("singlethread") acq_rel, align 16
  %pair = cmpxchg weak ptr %big, i64 %old, i64 0 release acquire
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  %sp = call i64 @llvm.read_register.i64(metadata !0)
  ret i64 %sp
}

!0 = !{!"sp"}
