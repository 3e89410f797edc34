; Generated from start.c by libc-stubs/generate. Do not edit.
source_filename = "start.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

@environ = external dso_local local_unnamed_addr global ptr, align 4
@__preinit_array_start = external dso_local global [0 x ptr], align 4
@__preinit_array_end = external dso_local global [0 x ptr], align 4
@__init_array_start = external dso_local global [0 x ptr], align 4
@__init_array_end = external dso_local global [0 x ptr], align 4

define weak dso_local ptr @__prepare_tls(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i32, ptr %0, i32 %2
  %4 = getelementptr inbounds nuw i8, ptr %3, i32 8
  br label %5

5:
  %6 = phi ptr [ %4, %1 ], [ %7, %5 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 4
  %8 = load i32, ptr %6, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %5

10:
  %11 = phi ptr [ %13, %10 ], [ %7, %5 ]
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr %11, i32 8
  switch i32 %12, label %10 [
    i32 3, label %14
    i32 0, label %14
  ]

14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %16 = load i32, ptr %15, align 4
  br label %17

17:
  %18 = phi ptr [ %4, %14 ], [ %19, %17 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 4
  %20 = load i32, ptr %18, align 4
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %17

22:
  %23 = inttoptr i32 %16 to ptr
  br label %24

24:
  %25 = phi ptr [ %27, %24 ], [ %19, %22 ]
  %26 = load i32, ptr %25, align 4
  %27 = getelementptr inbounds nuw i8, ptr %25, i32 8
  switch i32 %26, label %24 [
    i32 5, label %28
    i32 0, label %28
  ]

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i32 4
  %30 = load i32, ptr %29, align 4
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %69, label %32

32:
  %33 = phi i32 [ %66, %65 ], [ %30, %28 ]
  %34 = phi ptr [ %67, %65 ], [ %23, %28 ]
  %35 = load i32, ptr %34, align 4
  %36 = icmp eq i32 %35, 7
  br i1 %36, label %37, label %65

37:
  %38 = getelementptr inbounds nuw i8, ptr %34, i32 28
  %39 = load i32, ptr %38, align 4
  %40 = tail call i32 @llvm.usub.sat.i32(i32 %39, i32 1)
  %41 = getelementptr inbounds nuw i8, ptr %34, i32 20
  %42 = load i32, ptr %41, align 4
  %43 = add i32 %42, %40
  %44 = tail call ptr @sbrk(i32 noundef %43) #5
  %45 = ptrtoint ptr %44 to i32
  %46 = add i32 %40, %45
  %47 = xor i32 %40, -1
  %48 = and i32 %46, %47
  %49 = inttoptr i32 %48 to ptr
  %50 = getelementptr inbounds nuw i8, ptr %34, i32 16
  %51 = load i32, ptr %50, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %69, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %34, i32 8
  br label %55

55:
  %56 = phi i32 [ 0, %53 ], [ %62, %55 ]
  %57 = load i32, ptr %54, align 4
  %58 = inttoptr i32 %57 to ptr
  %59 = getelementptr inbounds nuw i8, ptr %58, i32 %56
  %60 = load i8, ptr %59, align 1
  %61 = getelementptr inbounds nuw i8, ptr %49, i32 %56
  store i8 %60, ptr %61, align 1
  %62 = add nuw i32 %56, 1
  %63 = load i32, ptr %50, align 4
  %64 = icmp ult i32 %62, %63
  br i1 %64, label %55, label %69

65:
  %66 = add i32 %33, -1
  %67 = getelementptr inbounds nuw i8, ptr %34, i32 32
  %68 = icmp eq i32 %66, 0
  br i1 %68, label %69, label %32

69:
  %70 = phi ptr [ %49, %37 ], [ null, %28 ], [ %49, %55 ], [ null, %65 ]
  ret ptr %70
}

declare dso_local ptr @sbrk(i32 noundef) local_unnamed_addr #1

define weak dso_local void @__start_main(ptr noundef %0) local_unnamed_addr #2 {
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %4 = getelementptr inbounds ptr, ptr %3, i32 %2
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %5, ptr @environ, align 4
  %6 = icmp eq ptr @__preinit_array_start, @__preinit_array_end
  br i1 %6, label %7, label %9

7:
  %8 = icmp eq ptr @__init_array_start, @__init_array_end
  br i1 %8, label %15, label %18

9:
  %10 = phi ptr [ %13, %9 ], [ @__preinit_array_start, %1 ]
  %11 = load ptr, ptr %10, align 4
  %12 = load ptr, ptr @environ, align 4
  tail call void %11(i32 noundef %2, ptr noundef nonnull %3, ptr noundef %12) #5
  %13 = getelementptr inbounds nuw i8, ptr %10, i32 4
  %14 = icmp eq ptr %13, @__preinit_array_end
  br i1 %14, label %7, label %9

15:
  %16 = load ptr, ptr @environ, align 4
  %17 = tail call i32 @main(i32 noundef %2, ptr noundef nonnull %3, ptr noundef %16) #5
  tail call void @exit(i32 noundef %17) #6
  unreachable

18:
  %19 = phi ptr [ %22, %18 ], [ @__init_array_start, %7 ]
  %20 = load ptr, ptr %19, align 4
  %21 = load ptr, ptr @environ, align 4
  tail call void %20(i32 noundef %2, ptr noundef nonnull %3, ptr noundef %21) #5
  %22 = getelementptr inbounds nuw i8, ptr %19, i32 4
  %23 = icmp eq ptr %22, @__init_array_end
  br i1 %23, label %15, label %18
}

declare dso_local void @exit(i32 noundef) local_unnamed_addr #3

declare dso_local i32 @main(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

declare i32 @llvm.usub.sat.i32(i32, i32) #4

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #6 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

