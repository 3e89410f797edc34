; The second load rises above the first store only where the two are known to be apart.
; RUN tuned:   rivet compile -S -mtune=rocket %s -o - | grep ^\w+:|^f?[ls][wd]\b

@x = global i64 0
@y = global i64 0
declare void @use(ptr)

define void @unknown(ptr %p, ptr %q) nounwind {
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr %p
  %b = load i64, ptr %q
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr %q
  ret void
}

define void @offsets(ptr %p) nounwind {
  %q = getelementptr i8, ptr %p, i64 8
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr %p
  %b = load i64, ptr %q
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr %q
  ret void
}

define void @overlapping(ptr %p) nounwind {
  %q = getelementptr i8, ptr %p, i64 4
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr %p
  %b = load i32, ptr %q
  %b3 = mul i32 %b, %b
  store i32 %b3, ptr %q
  ret void
}

define void @restricted(ptr noalias %p, ptr %q) nounwind {
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr %p
  %b = load i64, ptr %q
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr %q
  ret void
}

define void @objects() nounwind {
  %a = load i64, ptr @x
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr @x
  %b = load i64, ptr @y
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr @y
  ret void
}

define void @types(ptr %p, ptr %q) nounwind {
  %a = load i64, ptr %p, !tbaa !3
  %a3 = mul i64 %a, %a
  store i64 %a3, ptr %p, !tbaa !3
  %b = load i32, ptr %q, !tbaa !4
  %b3 = mul i32 %b, %b
  store i32 %b3, ptr %q, !tbaa !4
  ret void
}

define void @volatile(ptr noalias %p, ptr %q) nounwind {
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store volatile i64 %a3, ptr %p
  %b = load volatile i64, ptr %q
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr %q
  ret void
}

define void @atomic(ptr noalias %p, ptr %q) nounwind {
  %a = load i64, ptr %p
  %a3 = mul i64 %a, %a
  store atomic i64 %a3, ptr %p monotonic, align 8
  %b = load atomic i64, ptr %q monotonic, align 8
  %b3 = mul i64 %b, %b
  store i64 %b3, ptr %q
  ret void
}

; The two locals share a slot, so the last read of one must come before the first write of the other.
define i64 @shared(i64 %i) nounwind {
  %first = alloca [4 x i64]
  %second = alloca [4 x i64]
  call void @llvm.lifetime.start.p0(ptr %first)
  call void @use(ptr %first)
  %k = udiv i64 3, %i
  %p = getelementptr i64, ptr %first, i64 %k
  %a = load i64, ptr %p
  call void @llvm.lifetime.end.p0(ptr %first)
  call void @llvm.lifetime.start.p0(ptr %second)
  store i32 0, ptr %second
  call void @use(ptr %second)
  call void @llvm.lifetime.end.p0(ptr %second)
  ret i64 %a
}

!0 = !{!"root"}
!1 = !{!"long", !0, i64 0}
!2 = !{!"int", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}

; tuned: unknown:
; tuned: ld a2, 0(a0)
; tuned: sd a2, 0(a0)
; tuned: ld a0, 0(a1)
; tuned: sd a0, 0(a1)
; tuned: offsets:
; tuned: ld a1, 0(a0)
; tuned: ld a2, 8(a0)
; tuned: sd a1, 0(a0)
; tuned: sd a2, 8(a0)
; tuned: overlapping:
; tuned: ld a1, 0(a0)
; tuned: sd a1, 0(a0)
; tuned: lw a1, 4(a0)
; tuned: sw a1, 4(a0)
; tuned: restricted:
; tuned: ld a2, 0(a0)
; tuned: ld a3, 0(a1)
; tuned: sd a2, 0(a0)
; tuned: sd a3, 0(a1)
; tuned: objects:
; tuned: ld a2, %lo(x)(a0)
; tuned: ld a3, %lo(y)(a1)
; tuned: sd a2, %lo(x)(a0)
; tuned: sd a3, %lo(y)(a1)
; tuned: types:
; tuned: ld a2, 0(a0)
; tuned: lw a3, 0(a1)
; tuned: sd a2, 0(a0)
; tuned: sw a3, 0(a1)
; tuned: volatile:
; tuned: ld a2, 0(a0)
; tuned: sd a2, 0(a0)
; tuned: ld a0, 0(a1)
; tuned: sd a0, 0(a1)
; tuned: atomic:
; tuned: ld a2, 0(a0)
; tuned: sd a2, 0(a0)
; tuned: ld a0, 0(a1)
; tuned: sd a0, 0(a1)
; tuned: shared:
; tuned: sd ra, 40(sp)
; tuned: sd a0, 0(sp)
; tuned: ld a0, 0(sp)
; tuned: ld a0, 0(a0)
; tuned: sw zero, 8(sp)
; tuned: sd a0, 0(sp)
; tuned: ld a0, 0(sp)
; tuned: ld ra, 40(sp)
; tuned: x:
; tuned: y:
