; Generated from memory.c by libc-stubs/generate. Do not edit.
source_filename = "memory.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@bcmp = weak dso_local alias i32 (ptr, ptr, i32), ptr @memcmp

define weak dso_local noundef ptr @memcpy(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 3
  br i1 %5, label %6, label %36

6:
  %7 = ptrtoint ptr %0 to i32
  %8 = ptrtoint ptr %1 to i32
  %9 = xor i32 %8, %7
  %10 = and i32 %9, 3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %36

12:
  %13 = and i32 %7, 3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %24, label %15

15:
  %16 = phi ptr [ %18, %15 ], [ %1, %12 ]
  %17 = phi ptr [ %20, %15 ], [ %0, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %19 = load i8, ptr %16, align 1
  %20 = getelementptr inbounds nuw i8, ptr %17, i32 1
  store i8 %19, ptr %17, align 1
  %21 = ptrtoint ptr %20 to i32
  %22 = and i32 %21, 3
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %15

24:
  %25 = phi ptr [ %0, %12 ], [ %20, %15 ]
  %26 = phi ptr [ %1, %12 ], [ %18, %15 ]
  %27 = getelementptr inbounds i8, ptr %4, i32 -4
  %28 = icmp ugt ptr %25, %27
  br i1 %28, label %36, label %29

29:
  %30 = phi ptr [ %34, %29 ], [ %26, %24 ]
  %31 = phi ptr [ %33, %29 ], [ %25, %24 ]
  %32 = load i32, ptr %30, align 4
  store i32 %32, ptr %31, align 4
  %33 = getelementptr inbounds nuw i8, ptr %31, i32 4
  %34 = getelementptr inbounds nuw i8, ptr %30, i32 4
  %35 = icmp ugt ptr %33, %27
  br i1 %35, label %36, label %29

36:
  %37 = phi ptr [ %0, %3 ], [ %0, %6 ], [ %25, %24 ], [ %33, %29 ]
  %38 = phi ptr [ %1, %3 ], [ %1, %6 ], [ %26, %24 ], [ %34, %29 ]
  %39 = icmp eq ptr %37, %4
  br i1 %39, label %47, label %40

40:
  %41 = phi ptr [ %43, %40 ], [ %38, %36 ]
  %42 = phi ptr [ %45, %40 ], [ %37, %36 ]
  %43 = getelementptr inbounds nuw i8, ptr %41, i32 1
  %44 = load i8, ptr %41, align 1
  %45 = getelementptr inbounds nuw i8, ptr %42, i32 1
  store i8 %44, ptr %42, align 1
  %46 = icmp eq ptr %45, %4
  br i1 %46, label %47, label %40

47:
  ret ptr %0
}

define weak dso_local ptr @mempcpy(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 3
  br i1 %5, label %6, label %36

6:
  %7 = ptrtoint ptr %0 to i32
  %8 = ptrtoint ptr %1 to i32
  %9 = xor i32 %8, %7
  %10 = and i32 %9, 3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %36

12:
  %13 = and i32 %7, 3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %24, label %15

15:
  %16 = phi ptr [ %18, %15 ], [ %1, %12 ]
  %17 = phi ptr [ %20, %15 ], [ %0, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %19 = load i8, ptr %16, align 1
  %20 = getelementptr inbounds nuw i8, ptr %17, i32 1
  store i8 %19, ptr %17, align 1
  %21 = ptrtoint ptr %20 to i32
  %22 = and i32 %21, 3
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %15

24:
  %25 = phi ptr [ %0, %12 ], [ %20, %15 ]
  %26 = phi ptr [ %1, %12 ], [ %18, %15 ]
  %27 = getelementptr inbounds i8, ptr %4, i32 -4
  %28 = icmp ugt ptr %25, %27
  br i1 %28, label %36, label %29

29:
  %30 = phi ptr [ %34, %29 ], [ %26, %24 ]
  %31 = phi ptr [ %33, %29 ], [ %25, %24 ]
  %32 = load i32, ptr %30, align 4
  store i32 %32, ptr %31, align 4
  %33 = getelementptr inbounds nuw i8, ptr %31, i32 4
  %34 = getelementptr inbounds nuw i8, ptr %30, i32 4
  %35 = icmp ugt ptr %33, %27
  br i1 %35, label %36, label %29

36:
  %37 = phi ptr [ %0, %3 ], [ %0, %6 ], [ %25, %24 ], [ %33, %29 ]
  %38 = phi ptr [ %1, %3 ], [ %1, %6 ], [ %26, %24 ], [ %34, %29 ]
  %39 = icmp eq ptr %37, %4
  br i1 %39, label %47, label %40

40:
  %41 = phi ptr [ %43, %40 ], [ %38, %36 ]
  %42 = phi ptr [ %45, %40 ], [ %37, %36 ]
  %43 = getelementptr inbounds nuw i8, ptr %41, i32 1
  %44 = load i8, ptr %41, align 1
  %45 = getelementptr inbounds nuw i8, ptr %42, i32 1
  store i8 %44, ptr %42, align 1
  %46 = icmp eq ptr %45, %4
  br i1 %46, label %47, label %40

47:
  ret ptr %4
}

define weak dso_local noundef ptr @memmove(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  %8 = icmp ugt i32 %2, 3
  br i1 %7, label %50, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  br i1 %8, label %11, label %39

11:
  %12 = xor i32 %5, %4
  %13 = and i32 %12, 3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %39

15:
  %16 = and i32 %4, 3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %27, label %18

18:
  %19 = phi ptr [ %21, %18 ], [ %1, %15 ]
  %20 = phi ptr [ %23, %18 ], [ %0, %15 ]
  %21 = getelementptr inbounds nuw i8, ptr %19, i32 1
  %22 = load i8, ptr %19, align 1
  %23 = getelementptr inbounds nuw i8, ptr %20, i32 1
  store i8 %22, ptr %20, align 1
  %24 = ptrtoint ptr %23 to i32
  %25 = and i32 %24, 3
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %18

27:
  %28 = phi ptr [ %0, %15 ], [ %23, %18 ]
  %29 = phi ptr [ %1, %15 ], [ %21, %18 ]
  %30 = getelementptr inbounds i8, ptr %10, i32 -4
  %31 = icmp ugt ptr %28, %30
  br i1 %31, label %39, label %32

32:
  %33 = phi ptr [ %37, %32 ], [ %29, %27 ]
  %34 = phi ptr [ %36, %32 ], [ %28, %27 ]
  %35 = load i32, ptr %33, align 4
  store i32 %35, ptr %34, align 4
  %36 = getelementptr inbounds nuw i8, ptr %34, i32 4
  %37 = getelementptr inbounds nuw i8, ptr %33, i32 4
  %38 = icmp ugt ptr %36, %30
  br i1 %38, label %39, label %32

39:
  %40 = phi ptr [ %0, %9 ], [ %0, %11 ], [ %28, %27 ], [ %36, %32 ]
  %41 = phi ptr [ %1, %9 ], [ %1, %11 ], [ %29, %27 ], [ %37, %32 ]
  %42 = icmp eq ptr %40, %10
  br i1 %42, label %98, label %43

43:
  %44 = phi ptr [ %46, %43 ], [ %41, %39 ]
  %45 = phi ptr [ %48, %43 ], [ %40, %39 ]
  %46 = getelementptr inbounds nuw i8, ptr %44, i32 1
  %47 = load i8, ptr %44, align 1
  %48 = getelementptr inbounds nuw i8, ptr %45, i32 1
  store i8 %47, ptr %45, align 1
  %49 = icmp eq ptr %48, %10
  br i1 %49, label %98, label %43

50:
  %51 = getelementptr inbounds nuw i8, ptr %1, i32 %2
  br i1 %8, label %52, label %87

52:
  %53 = xor i32 %5, %4
  %54 = and i32 %53, 3
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %56, label %87

56:
  %57 = getelementptr inbounds i8, ptr %0, i32 %2
  %58 = ptrtoint ptr %57 to i32
  %59 = and i32 %58, 3
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %61, label %65

61:
  %62 = phi i32 [ %2, %56 ], [ %70, %65 ]
  %63 = phi ptr [ %51, %56 ], [ %68, %65 ]
  %64 = icmp slt i32 %62, 4
  br i1 %64, label %83, label %75

65:
  %66 = phi ptr [ %68, %65 ], [ %51, %56 ]
  %67 = phi i32 [ %70, %65 ], [ %2, %56 ]
  %68 = getelementptr inbounds i8, ptr %66, i32 -1
  %69 = load i8, ptr %68, align 1
  %70 = add nsw i32 %67, -1
  %71 = getelementptr inbounds i8, ptr %0, i32 %70
  store i8 %69, ptr %71, align 1
  %72 = ptrtoint ptr %71 to i32
  %73 = and i32 %72, 3
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %61, label %65

75:
  %76 = phi ptr [ %78, %75 ], [ %63, %61 ]
  %77 = phi i32 [ %80, %75 ], [ %62, %61 ]
  %78 = getelementptr inbounds i8, ptr %76, i32 -4
  %79 = load i32, ptr %78, align 4
  %80 = add nsw i32 %77, -4
  %81 = getelementptr inbounds i8, ptr %0, i32 %80
  store i32 %79, ptr %81, align 4
  %82 = icmp samesign ult i32 %77, 8
  br i1 %82, label %83, label %75

83:
  %84 = phi i32 [ %62, %61 ], [ %80, %75 ]
  %85 = phi ptr [ %63, %61 ], [ %78, %75 ]
  %86 = icmp eq i32 %84, 0
  br i1 %86, label %98, label %87

87:
  %88 = phi ptr [ %85, %83 ], [ %51, %50 ], [ %51, %52 ]
  %89 = phi i32 [ %84, %83 ], [ %2, %50 ], [ %2, %52 ]
  %90 = getelementptr inbounds i8, ptr %0, i32 %89
  br label %91

91:
  %92 = phi ptr [ %94, %91 ], [ %88, %87 ]
  %93 = phi ptr [ %96, %91 ], [ %90, %87 ]
  %94 = getelementptr inbounds i8, ptr %92, i32 -1
  %95 = load i8, ptr %94, align 1
  %96 = getelementptr inbounds i8, ptr %93, i32 -1
  store i8 %95, ptr %96, align 1
  %97 = icmp eq ptr %96, %0
  br i1 %97, label %98, label %91

98:
  ret ptr %0
}

define weak dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %5 = icmp ugt i32 %2, 3
  br i1 %5, label %6, label %27

6:
  %7 = trunc i32 %1 to i8
  %8 = and i32 %1, 255
  %9 = mul nuw i32 %8, 16843009
  %10 = ptrtoint ptr %0 to i32
  %11 = and i32 %10, 3
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %19, label %13

13:
  %14 = phi ptr [ %15, %13 ], [ %0, %6 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i32 1
  store i8 %7, ptr %14, align 1
  %16 = ptrtoint ptr %15 to i32
  %17 = and i32 %16, 3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %13

19:
  %20 = phi ptr [ %0, %6 ], [ %15, %13 ]
  %21 = getelementptr inbounds i8, ptr %4, i32 -4
  %22 = icmp ugt ptr %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = phi ptr [ %25, %23 ], [ %20, %19 ]
  store i32 %9, ptr %24, align 4
  %25 = getelementptr inbounds nuw i8, ptr %24, i32 4
  %26 = icmp ugt ptr %25, %21
  br i1 %26, label %27, label %23

27:
  %28 = phi ptr [ %0, %3 ], [ %20, %19 ], [ %25, %23 ]
  %29 = icmp eq ptr %28, %4
  br i1 %29, label %36, label %30

30:
  %31 = trunc i32 %1 to i8
  br label %32

32:
  %33 = phi ptr [ %28, %30 ], [ %34, %32 ]
  %34 = getelementptr inbounds nuw i8, ptr %33, i32 1
  store i8 %31, ptr %33, align 1
  %35 = icmp eq ptr %34, %4
  br i1 %35, label %36, label %32

36:
  ret ptr %0
}

define weak dso_local void @bzero(ptr noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 %1
  %4 = icmp ugt i32 %1, 3
  br i1 %4, label %5, label %23

5:
  %6 = ptrtoint ptr %0 to i32
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %15, label %9

9:
  %10 = phi ptr [ %11, %9 ], [ %0, %5 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i32 1
  store i8 0, ptr %10, align 1
  %12 = ptrtoint ptr %11 to i32
  %13 = and i32 %12, 3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %9

15:
  %16 = phi ptr [ %0, %5 ], [ %11, %9 ]
  %17 = getelementptr inbounds i8, ptr %3, i32 -4
  %18 = icmp ugt ptr %16, %17
  br i1 %18, label %23, label %19

19:
  %20 = phi ptr [ %21, %19 ], [ %16, %15 ]
  store i32 0, ptr %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 4
  %22 = icmp ugt ptr %21, %17
  br i1 %22, label %23, label %19

23:
  %24 = phi ptr [ %0, %2 ], [ %16, %15 ], [ %21, %19 ]
  %25 = icmp eq ptr %24, %3
  br i1 %25, label %30, label %26

26:
  %27 = phi ptr [ %28, %26 ], [ %24, %23 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i32 1
  store i8 0, ptr %27, align 1
  %29 = icmp eq ptr %28, %3
  br i1 %29, label %30, label %26

30:
  ret void
}

define weak dso_local range(i32 -255, 256) i32 @memcmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef %2) #2 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %21, label %5

5:
  %6 = phi i32 [ %13, %12 ], [ %2, %3 ]
  %7 = phi ptr [ %15, %12 ], [ %1, %3 ]
  %8 = phi ptr [ %14, %12 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = load i8, ptr %7, align 1
  %11 = icmp eq i8 %9, %10
  br i1 %11, label %12, label %17

12:
  %13 = add i32 %6, -1
  %14 = getelementptr inbounds nuw i8, ptr %8, i32 1
  %15 = getelementptr inbounds nuw i8, ptr %7, i32 1
  %16 = icmp eq i32 %13, 0
  br i1 %16, label %21, label %5

17:
  %18 = zext i8 %10 to i32
  %19 = zext i8 %9 to i32
  %20 = sub nsw i32 %19, %18
  br label %21

21:
  %22 = phi i32 [ %20, %17 ], [ 0, %3 ], [ 0, %12 ]
  ret i32 %22
}

define weak dso_local noundef ptr @memchr(ptr noundef readonly captures(ret: address, provenance) %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %16, label %5

5:
  %6 = trunc i32 %1 to i8
  br label %7

7:
  %8 = phi i32 [ %2, %5 ], [ %13, %12 ]
  %9 = phi ptr [ %0, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12

12:
  %13 = add i32 %8, -1
  %14 = getelementptr inbounds nuw i8, ptr %9, i32 1
  %15 = icmp eq i32 %13, 0
  br i1 %15, label %16, label %7

16:
  %17 = phi ptr [ null, %3 ], [ null, %12 ], [ %9, %7 ]
  ret ptr %17
}

define weak dso_local noundef i32 @strlen(ptr noundef %0) local_unnamed_addr #2 {
  br label %2

2:
  %3 = phi ptr [ %0, %1 ], [ %6, %2 ]
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br i1 %5, label %7, label %2

7:
  %8 = ptrtoint ptr %3 to i32
  %9 = ptrtoint ptr %0 to i32
  %10 = sub i32 %8, %9
  ret i32 %10
}

define weak dso_local noundef i32 @strnlen(ptr noundef %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %13, label %4

4:
  %5 = phi i32 [ %10, %9 ], [ %1, %2 ]
  %6 = phi ptr [ %11, %9 ], [ %0, %2 ]
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %13, label %9

9:
  %10 = add i32 %5, -1
  %11 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %12 = icmp eq i32 %10, 0
  br i1 %12, label %13, label %4

13:
  %14 = phi ptr [ null, %2 ], [ %6, %4 ], [ null, %9 ]
  %15 = icmp eq ptr %14, null
  %16 = ptrtoint ptr %14 to i32
  %17 = ptrtoint ptr %0 to i32
  %18 = sub i32 %16, %17
  %19 = select i1 %15, i32 %1, i32 %18
  ret i32 %19
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

