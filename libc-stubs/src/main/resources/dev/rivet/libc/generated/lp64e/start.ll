; Generated from start.c by libc-stubs/generate. Do not edit.
source_filename = "start.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@environ = external dso_local local_unnamed_addr global ptr, align 8
@__preinit_array_start = external dso_local global [0 x ptr], align 8
@__preinit_array_end = external dso_local global [0 x ptr], align 8
@__init_array_start = external dso_local global [0 x ptr], align 8
@__init_array_end = external dso_local global [0 x ptr], align 8

define weak dso_local ptr @__prepare_tls(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i64, ptr %0, i64 %2
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %5

5:
  %6 = phi ptr [ %4, %1 ], [ %7, %5 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load i64, ptr %6, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %5

10:
  %11 = phi ptr [ %13, %10 ], [ %7, %5 ]
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 16
  switch i64 %12, label %10 [
    i64 3, label %14
    i64 0, label %14
  ]

14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %16 = load i64, ptr %15, align 8
  br label %17

17:
  %18 = phi ptr [ %4, %14 ], [ %19, %17 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = load i64, ptr %18, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %17

22:
  %23 = inttoptr i64 %16 to ptr
  br label %24

24:
  %25 = phi ptr [ %27, %24 ], [ %19, %22 ]
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 16
  switch i64 %26, label %24 [
    i64 5, label %28
    i64 0, label %28
  ]

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %69, label %32

32:
  %33 = phi i64 [ %66, %65 ], [ %30, %28 ]
  %34 = phi ptr [ %67, %65 ], [ %23, %28 ]
  %35 = load i32, ptr %34, align 8
  %36 = icmp eq i32 %35, 7
  br i1 %36, label %37, label %65

37:
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 48
  %39 = load i64, ptr %38, align 8
  %40 = tail call i64 @llvm.usub.sat.i64(i64 %39, i64 1)
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %42 = load i64, ptr %41, align 8
  %43 = add i64 %42, %40
  %44 = tail call ptr @sbrk(i64 noundef %43) #5
  %45 = ptrtoint ptr %44 to i64
  %46 = add i64 %40, %45
  %47 = xor i64 %40, -1
  %48 = and i64 %46, %47
  %49 = inttoptr i64 %48 to ptr
  %50 = getelementptr inbounds nuw i8, ptr %34, i64 32
  %51 = load i64, ptr %50, align 8
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %69, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %34, i64 16
  br label %55

55:
  %56 = phi i64 [ 0, %53 ], [ %62, %55 ]
  %57 = load i64, ptr %54, align 8
  %58 = inttoptr i64 %57 to ptr
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 %56
  %60 = load i8, ptr %59, align 1
  %61 = getelementptr inbounds nuw i8, ptr %49, i64 %56
  store i8 %60, ptr %61, align 1
  %62 = add nuw i64 %56, 1
  %63 = load i64, ptr %50, align 8
  %64 = icmp ult i64 %62, %63
  br i1 %64, label %55, label %69

65:
  %66 = add i64 %33, -1
  %67 = getelementptr inbounds nuw i8, ptr %34, i64 56
  %68 = icmp eq i64 %66, 0
  br i1 %68, label %69, label %32

69:
  %70 = phi ptr [ %49, %37 ], [ null, %28 ], [ %49, %55 ], [ null, %65 ]
  ret ptr %70
}

declare dso_local ptr @sbrk(i64 noundef) local_unnamed_addr #1

define weak dso_local void @__start_main(ptr noundef %0) local_unnamed_addr #2 {
  %2 = load i64, ptr %0, align 8
  %3 = trunc i64 %2 to i32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = shl i64 %2, 32
  %6 = ashr exact i64 %5, 29
  %7 = getelementptr inbounds i8, ptr %4, i64 %6
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %8, ptr @environ, align 8
  %9 = icmp eq ptr @__preinit_array_start, @__preinit_array_end
  br i1 %9, label %10, label %12

10:
  %11 = icmp eq ptr @__init_array_start, @__init_array_end
  br i1 %11, label %18, label %21

12:
  %13 = phi ptr [ %16, %12 ], [ @__preinit_array_start, %1 ]
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr @environ, align 8
  tail call void %14(i32 noundef signext %3, ptr noundef nonnull %4, ptr noundef %15) #5
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %17 = icmp eq ptr %16, @__preinit_array_end
  br i1 %17, label %10, label %12

18:
  %19 = load ptr, ptr @environ, align 8
  %20 = tail call signext i32 @main(i32 noundef signext %3, ptr noundef nonnull %4, ptr noundef %19) #5
  tail call void @exit(i32 noundef signext %20) #6
  unreachable

21:
  %22 = phi ptr [ %25, %21 ], [ @__init_array_start, %10 ]
  %23 = load ptr, ptr %22, align 8
  %24 = load ptr, ptr @environ, align 8
  tail call void %23(i32 noundef signext %3, ptr noundef nonnull %4, ptr noundef %24) #5
  %25 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %26 = icmp eq ptr %25, @__init_array_end
  br i1 %26, label %18, label %21
}

declare dso_local void @exit(i32 noundef signext) local_unnamed_addr #3

declare dso_local signext i32 @main(i32 noundef signext, ptr noundef, ptr noundef) local_unnamed_addr #1

declare i64 @llvm.usub.sat.i64(i64, i64) #4

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #6 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

