; What clang writes and the random programs lack: comdats, exceptions, metadata, recursion and so on.
source_filename = "naive.cpp"
target triple = "riscv64-unknown-linux-gnu"

%Pair = type { double, i64 }

$scale = comdat any

declare void @may_throw(ptr)
declare i32 @__gxx_personality_v0(...)
declare i64 @strlen(ptr)

@name = private unnamed_addr constant [5 x i8] c"name\00"
@table = constant [2 x ptr] [ptr @sum, ptr @choose]

define linkonce_odr double @scale(ptr %pair) comdat personality ptr @__gxx_personality_v0 {
  %copy = alloca %Pair
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %pair, i64 16, i1 false)
  invoke void @may_throw(ptr %pair) to label %fine unwind label %failed
fine:
  %third = fdiv double 1.0, 3.0
  %ninth = fmul double %third, %third
  %factor = fadd double %third, %ninth
  %number = load double, ptr %copy, !tbaa !2
  %scaled = fmul double %number, %factor
  store double %scaled, ptr %pair, !tbaa !2
  ret double %scaled
failed:
  %exception = landingpad { ptr, i32 } cleanup
  call void @may_throw(ptr null)
  resume { ptr, i32 } %exception
}

define i64 @sum(ptr %pair, i64 %count) personality ptr @__gxx_personality_v0 {
  %done = icmp eq i64 %count, 0
  br i1 %done, label %last, label %more
last:
  %scaled = invoke double @scale(ptr %pair) to label %caught unwind label %failed
failed:
  %exception = landingpad { ptr, i32 } catch ptr null
  br label %caught
caught:
  %length = call i64 @strlen(ptr @name)
  ret i64 %length
more:
  %fewer = sub i64 %count, 1
  %rest = call i64 @sum(ptr %pair, i64 %fewer)
  ret i64 %rest
}

define internal void @unused() {
  ret void
}

define void @choose(i32 %kind, ptr %pair) {
  switch i32 %kind, label %other [
    i32 1, label %one  i32 2, label %two  i32 5, label %one  i32 9, label %one  i32 20, label %one
    i32 31, label %one  i32 900, label %two  i32 9000, label %one
  ]
one:
  %old = load atomic i32, ptr %pair acquire, align 4
  ret void
two:
  call void @may_throw(ptr %pair)
  ret void
other:
  ret void
}

!llvm.module.flags = !{!3}
!llvm.ident = !{!0}
!0 = !{!"root"}
!1 = !{!"double", !0, i64 0}
!2 = !{!1, !1, i64 0}
!3 = !{i32 1, !"target-abi", !"lp64d"}
