; What is promised of one instruction must not spread to another that it replaces, and a fact about
; one width is none about another. The status is the number of the failing check.
@cell = global float 0.0, align 4
@spare = global i32 0, align 4
@cells = global ptr @cell
@nothing = global ptr null
@trips = global i32 0

; Both arms of the select get loaded as integers, though @cell holds a float.
define float @retyped(i1 %never, i32 %count) noinline {
entry:
  %alias = load volatile ptr, ptr @cells
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %total, %loop ]
  %number = sitofp i32 %i to float
  store float %number, ptr %alias, align 4, !tbaa !3
  %chosen = select i1 %never, ptr @cell, ptr @spare
  %integer = load i32, ptr %chosen, align 4, !tbaa !4
  %extra = sitofp i32 %integer to float
  %total = fadd float %sum, %extra
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %real = load float, ptr @cell, align 4, !tbaa !3
  %both = fadd float %real, %total
  ret float %both
}

; No integer is ever stored, so none may be put back after the loop.
define float @restored(i1 %never, i64 %index, i32 %count) noinline {
entry:
  %local = alloca [2 x i32], align 4
  %real = getelementptr float, ptr %local, i64 %index
  store float 1.0, ptr %real, align 4, !tbaa !3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %never, label %integer, label %float
integer:
  store i32 %i, ptr %local, align 4, !tbaa !4
  br label %latch
float:
  %number = sitofp i32 %i to float
  store float %number, ptr %real, align 4, !tbaa !3
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %result = load float, ptr %real, align 4
  ret float %result
}

define ptr @same(ptr %pointer) noinline nounwind willreturn memory(none) {
  ret ptr %pointer
}

; The first result is poison for null, and is then not chosen.
define i1 @is_null(ptr %pointer, i1 %never) noinline {
  %first = call nonnull ptr @same(ptr %pointer)
  %chosen = select i1 %never, ptr %first, ptr null
  store volatile ptr %chosen, ptr @nothing
  %second = call ptr @same(ptr %pointer)
  %null = icmp eq ptr %second, null
  ret i1 %null
}

; Any byte is below 300, but not once its sign is extended.
define void @two_widths(i8 %start, i32 %limit) noinline {
entry:
  %from = sext i8 %start to i64
  %to = sext i32 %limit to i64
  %large = icmp ugt i32 %limit, 300
  br i1 %large, label %loop, label %done
loop:
  %i = phi i64 [ %from, %entry ], [ %next, %loop ]
  %old = load volatile i32, ptr @trips
  %new = add i32 %old, 1
  store volatile i32 %new, ptr @trips
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %to
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @main() {
  %sum = call float @retyped(i1 false, i32 5)
  %sum.right = fcmp oeq float %sum, 4.0
  %null = call i1 @is_null(ptr null, i1 false)
  call void @two_widths(i8 -5, i32 400)
  %trips = load volatile i32, ptr @trips
  %once = icmp eq i32 %trips, 1
  %last = call float @restored(i1 false, i64 0, i32 5)
  %last.right = fcmp oeq float %last, 4.0
  %fourth = select i1 %last.right, i32 0, i32 4
  %third = select i1 %once, i32 %fourth, i32 3
  %second = select i1 %null, i32 %third, i32 2
  %first = select i1 %sum.right, i32 %second, i32 1
  ret i32 %first
}

!0 = !{!"types"}
!1 = !{!"float", !0, i64 0}
!2 = !{!"int", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
