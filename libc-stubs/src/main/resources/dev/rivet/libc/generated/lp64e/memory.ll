; Generated from memory.c by libc-stubs/generate. Do not edit.
source_filename = "memory.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@bcmp = weak dso_local alias i32 (ptr, ptr, i64), ptr @memcmp

define weak dso_local noundef ptr @memcpy(ptr noundef returned %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %5 = icmp ugt i64 %2, 7
  br i1 %5, label %6, label %36

6:
  %7 = ptrtoint ptr %0 to i64
  %8 = ptrtoint ptr %1 to i64
  %9 = xor i64 %8, %7
  %10 = and i64 %9, 7
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %36

12:
  %13 = and i64 %7, 7
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %24, label %15

15:
  %16 = phi ptr [ %18, %15 ], [ %1, %12 ]
  %17 = phi ptr [ %20, %15 ], [ %0, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 1
  %19 = load i8, ptr %16, align 1
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 1
  store i8 %19, ptr %17, align 1
  %21 = ptrtoint ptr %20 to i64
  %22 = and i64 %21, 7
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %15

24:
  %25 = phi ptr [ %0, %12 ], [ %20, %15 ]
  %26 = phi ptr [ %1, %12 ], [ %18, %15 ]
  %27 = getelementptr inbounds i8, ptr %4, i64 -8
  %28 = icmp ugt ptr %25, %27
  br i1 %28, label %36, label %29

29:
  %30 = phi ptr [ %34, %29 ], [ %26, %24 ]
  %31 = phi ptr [ %33, %29 ], [ %25, %24 ]
  %32 = load i64, ptr %30, align 8
  store i64 %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 8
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
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 1
  %44 = load i8, ptr %41, align 1
  %45 = getelementptr inbounds nuw i8, ptr %42, i64 1
  store i8 %44, ptr %42, align 1
  %46 = icmp eq ptr %45, %4
  br i1 %46, label %47, label %40

47:
  ret ptr %0
}

define weak dso_local ptr @mempcpy(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %5 = icmp ugt i64 %2, 7
  br i1 %5, label %6, label %36

6:
  %7 = ptrtoint ptr %0 to i64
  %8 = ptrtoint ptr %1 to i64
  %9 = xor i64 %8, %7
  %10 = and i64 %9, 7
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %36

12:
  %13 = and i64 %7, 7
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %24, label %15

15:
  %16 = phi ptr [ %18, %15 ], [ %1, %12 ]
  %17 = phi ptr [ %20, %15 ], [ %0, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 1
  %19 = load i8, ptr %16, align 1
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 1
  store i8 %19, ptr %17, align 1
  %21 = ptrtoint ptr %20 to i64
  %22 = and i64 %21, 7
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %15

24:
  %25 = phi ptr [ %0, %12 ], [ %20, %15 ]
  %26 = phi ptr [ %1, %12 ], [ %18, %15 ]
  %27 = getelementptr inbounds i8, ptr %4, i64 -8
  %28 = icmp ugt ptr %25, %27
  br i1 %28, label %36, label %29

29:
  %30 = phi ptr [ %34, %29 ], [ %26, %24 ]
  %31 = phi ptr [ %33, %29 ], [ %25, %24 ]
  %32 = load i64, ptr %30, align 8
  store i64 %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 8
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
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 1
  %44 = load i8, ptr %41, align 1
  %45 = getelementptr inbounds nuw i8, ptr %42, i64 1
  store i8 %44, ptr %42, align 1
  %46 = icmp eq ptr %45, %4
  br i1 %46, label %47, label %40

47:
  ret ptr %4
}

define weak dso_local noundef ptr @memmove(ptr noundef returned %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = sub i64 %4, %5
  %7 = icmp ult i64 %6, %2
  %8 = icmp ugt i64 %2, 7
  br i1 %7, label %50, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  br i1 %8, label %11, label %39

11:
  %12 = xor i64 %5, %4
  %13 = and i64 %12, 7
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %15, label %39

15:
  %16 = and i64 %4, 7
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %27, label %18

18:
  %19 = phi ptr [ %21, %18 ], [ %1, %15 ]
  %20 = phi ptr [ %23, %18 ], [ %0, %15 ]
  %21 = getelementptr inbounds nuw i8, ptr %19, i64 1
  %22 = load i8, ptr %19, align 1
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 1
  store i8 %22, ptr %20, align 1
  %24 = ptrtoint ptr %23 to i64
  %25 = and i64 %24, 7
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %18

27:
  %28 = phi ptr [ %0, %15 ], [ %23, %18 ]
  %29 = phi ptr [ %1, %15 ], [ %21, %18 ]
  %30 = getelementptr inbounds i8, ptr %10, i64 -8
  %31 = icmp ugt ptr %28, %30
  br i1 %31, label %39, label %32

32:
  %33 = phi ptr [ %37, %32 ], [ %29, %27 ]
  %34 = phi ptr [ %36, %32 ], [ %28, %27 ]
  %35 = load i64, ptr %33, align 8
  store i64 %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %37 = getelementptr inbounds nuw i8, ptr %33, i64 8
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
  %46 = getelementptr inbounds nuw i8, ptr %44, i64 1
  %47 = load i8, ptr %44, align 1
  %48 = getelementptr inbounds nuw i8, ptr %45, i64 1
  store i8 %47, ptr %45, align 1
  %49 = icmp eq ptr %48, %10
  br i1 %49, label %98, label %43

50:
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  br i1 %8, label %52, label %87

52:
  %53 = xor i64 %5, %4
  %54 = and i64 %53, 7
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %87

56:
  %57 = getelementptr inbounds i8, ptr %0, i64 %2
  %58 = ptrtoint ptr %57 to i64
  %59 = and i64 %58, 7
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %61, label %65

61:
  %62 = phi i64 [ %2, %56 ], [ %70, %65 ]
  %63 = phi ptr [ %51, %56 ], [ %68, %65 ]
  %64 = icmp slt i64 %62, 8
  br i1 %64, label %83, label %75

65:
  %66 = phi ptr [ %68, %65 ], [ %51, %56 ]
  %67 = phi i64 [ %70, %65 ], [ %2, %56 ]
  %68 = getelementptr inbounds i8, ptr %66, i64 -1
  %69 = load i8, ptr %68, align 1
  %70 = add nsw i64 %67, -1
  %71 = getelementptr inbounds i8, ptr %0, i64 %70
  store i8 %69, ptr %71, align 1
  %72 = ptrtoint ptr %71 to i64
  %73 = and i64 %72, 7
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %61, label %65

75:
  %76 = phi ptr [ %78, %75 ], [ %63, %61 ]
  %77 = phi i64 [ %80, %75 ], [ %62, %61 ]
  %78 = getelementptr inbounds i8, ptr %76, i64 -8
  %79 = load i64, ptr %78, align 8
  %80 = add nsw i64 %77, -8
  %81 = getelementptr inbounds i8, ptr %0, i64 %80
  store i64 %79, ptr %81, align 8
  %82 = icmp samesign ult i64 %77, 16
  br i1 %82, label %83, label %75

83:
  %84 = phi i64 [ %62, %61 ], [ %80, %75 ]
  %85 = phi ptr [ %63, %61 ], [ %78, %75 ]
  %86 = icmp eq i64 %84, 0
  br i1 %86, label %98, label %87

87:
  %88 = phi ptr [ %85, %83 ], [ %51, %50 ], [ %51, %52 ]
  %89 = phi i64 [ %84, %83 ], [ %2, %50 ], [ %2, %52 ]
  %90 = getelementptr inbounds i8, ptr %0, i64 %89
  br label %91

91:
  %92 = phi ptr [ %94, %91 ], [ %88, %87 ]
  %93 = phi ptr [ %96, %91 ], [ %90, %87 ]
  %94 = getelementptr inbounds i8, ptr %92, i64 -1
  %95 = load i8, ptr %94, align 1
  %96 = getelementptr inbounds i8, ptr %93, i64 -1
  store i8 %95, ptr %96, align 1
  %97 = icmp eq ptr %96, %0
  br i1 %97, label %98, label %91

98:
  ret ptr %0
}

define weak dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef signext %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %5 = icmp ugt i64 %2, 7
  br i1 %5, label %6, label %28

6:
  %7 = trunc i32 %1 to i8
  %8 = and i32 %1, 255
  %9 = zext nneg i32 %8 to i64
  %10 = mul nuw i64 %9, 72340172838076673
  %11 = ptrtoint ptr %0 to i64
  %12 = and i64 %11, 7
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %20, label %14

14:
  %15 = phi ptr [ %16, %14 ], [ %0, %6 ]
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 1
  store i8 %7, ptr %15, align 1
  %17 = ptrtoint ptr %16 to i64
  %18 = and i64 %17, 7
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %14

20:
  %21 = phi ptr [ %0, %6 ], [ %16, %14 ]
  %22 = getelementptr inbounds i8, ptr %4, i64 -8
  %23 = icmp ugt ptr %21, %22
  br i1 %23, label %28, label %24

24:
  %25 = phi ptr [ %26, %24 ], [ %21, %20 ]
  store i64 %10, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %27 = icmp ugt ptr %26, %22
  br i1 %27, label %28, label %24

28:
  %29 = phi ptr [ %0, %3 ], [ %21, %20 ], [ %26, %24 ]
  %30 = icmp eq ptr %29, %4
  br i1 %30, label %37, label %31

31:
  %32 = trunc i32 %1 to i8
  br label %33

33:
  %34 = phi ptr [ %29, %31 ], [ %35, %33 ]
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 1
  store i8 %32, ptr %34, align 1
  %36 = icmp eq ptr %35, %4
  br i1 %36, label %37, label %33

37:
  ret ptr %0
}

define weak dso_local void @bzero(ptr noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 %1
  %4 = icmp ugt i64 %1, 7
  br i1 %4, label %5, label %23

5:
  %6 = ptrtoint ptr %0 to i64
  %7 = and i64 %6, 7
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %15, label %9

9:
  %10 = phi ptr [ %11, %9 ], [ %0, %5 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 1
  store i8 0, ptr %10, align 1
  %12 = ptrtoint ptr %11 to i64
  %13 = and i64 %12, 7
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %15, label %9

15:
  %16 = phi ptr [ %0, %5 ], [ %11, %9 ]
  %17 = getelementptr inbounds i8, ptr %3, i64 -8
  %18 = icmp ugt ptr %16, %17
  br i1 %18, label %23, label %19

19:
  %20 = phi ptr [ %21, %19 ], [ %16, %15 ]
  store i64 0, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = icmp ugt ptr %21, %17
  br i1 %22, label %23, label %19

23:
  %24 = phi ptr [ %0, %2 ], [ %16, %15 ], [ %21, %19 ]
  %25 = icmp eq ptr %24, %3
  br i1 %25, label %30, label %26

26:
  %27 = phi ptr [ %28, %26 ], [ %24, %23 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 1
  store i8 0, ptr %27, align 1
  %29 = icmp eq ptr %28, %3
  br i1 %29, label %30, label %26

30:
  ret void
}

define weak dso_local signext range(i32 -255, 256) i32 @memcmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) #2 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %21, label %5

5:
  %6 = phi i64 [ %13, %12 ], [ %2, %3 ]
  %7 = phi ptr [ %15, %12 ], [ %1, %3 ]
  %8 = phi ptr [ %14, %12 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = load i8, ptr %7, align 1
  %11 = icmp eq i8 %9, %10
  br i1 %11, label %12, label %17

12:
  %13 = add i64 %6, -1
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %16 = icmp eq i64 %13, 0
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

define weak dso_local noundef ptr @memchr(ptr noundef readonly captures(ret: address, provenance) %0, i32 noundef signext %1, i64 noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %16, label %5

5:
  %6 = trunc i32 %1 to i8
  br label %7

7:
  %8 = phi i64 [ %2, %5 ], [ %13, %12 ]
  %9 = phi ptr [ %0, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12

12:
  %13 = add i64 %8, -1
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 1
  %15 = icmp eq i64 %13, 0
  br i1 %15, label %16, label %7

16:
  %17 = phi ptr [ null, %3 ], [ null, %12 ], [ %9, %7 ]
  ret ptr %17
}

define weak dso_local noundef i64 @strlen(ptr noundef %0) local_unnamed_addr #2 {
  br label %2

2:
  %3 = phi ptr [ %0, %1 ], [ %6, %2 ]
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 1
  br i1 %5, label %7, label %2

7:
  %8 = ptrtoint ptr %3 to i64
  %9 = ptrtoint ptr %0 to i64
  %10 = sub i64 %8, %9
  ret i64 %10
}

define weak dso_local noundef i64 @strnlen(ptr noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %13, label %4

4:
  %5 = phi i64 [ %10, %9 ], [ %1, %2 ]
  %6 = phi ptr [ %11, %9 ], [ %0, %2 ]
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %13, label %9

9:
  %10 = add i64 %5, -1
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %12 = icmp eq i64 %10, 0
  br i1 %12, label %13, label %4

13:
  %14 = phi ptr [ null, %2 ], [ %6, %4 ], [ null, %9 ]
  %15 = icmp eq ptr %14, null
  %16 = ptrtoint ptr %14 to i64
  %17 = ptrtoint ptr %0 to i64
  %18 = sub i64 %16, %17
  %19 = select i1 %15, i64 %1, i64 %18
  ret i64 %19
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

