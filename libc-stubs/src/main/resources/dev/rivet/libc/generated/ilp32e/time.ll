; Generated from time.c by libc-stubs/generate. Do not edit.
source_filename = "time.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, ptr }

@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@gmtime.date = internal global %struct.tm zeroinitializer, align 4
@asctime.text = internal global [40 x i8] zeroinitializer, align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%c\0A\00", align 1
@format_part.days = internal constant [7 x [10 x i8]] [[10 x i8] c"Sunday\00\00\00\00", [10 x i8] c"Monday\00\00\00\00", [10 x i8] c"Tuesday\00\00\00", [10 x i8] c"Wednesday\00", [10 x i8] c"Thursday\00\00", [10 x i8] c"Friday\00\00\00\00", [10 x i8] c"Saturday\00\00"], align 1
@format_part.months = internal constant [12 x [10 x i8]] [[10 x i8] c"January\00\00\00", [10 x i8] c"February\00\00", [10 x i8] c"March\00\00\00\00\00", [10 x i8] c"April\00\00\00\00\00", [10 x i8] c"May\00\00\00\00\00\00\00", [10 x i8] c"June\00\00\00\00\00\00", [10 x i8] c"July\00\00\00\00\00\00", [10 x i8] c"August\00\00\00\00", [10 x i8] c"September\00", [10 x i8] c"October\00\00\00", [10 x i8] c"November\00\00", [10 x i8] c"December\00\00"], align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"%.3s\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.4 = private unnamed_addr constant [15 x i8] c"%a %b %e %T %Y\00", align 1
@.str.5 = private unnamed_addr constant [5 x i8] c"%02d\00", align 1
@.str.6 = private unnamed_addr constant [9 x i8] c"%m/%d/%y\00", align 1
@.str.7 = private unnamed_addr constant [4 x i8] c"%2d\00", align 1
@.str.8 = private unnamed_addr constant [9 x i8] c"%Y-%m-%d\00", align 1
@.str.9 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.10 = private unnamed_addr constant [5 x i8] c"%03d\00", align 1
@.str.11 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"AM\00", align 1
@.str.13 = private unnamed_addr constant [3 x i8] c"PM\00", align 1
@.str.14 = private unnamed_addr constant [12 x i8] c"%I:%M:%S %p\00", align 1
@.str.15 = private unnamed_addr constant [6 x i8] c"%H:%M\00", align 1
@.str.16 = private unnamed_addr constant [2 x i8] c"\09\00", align 1
@.str.17 = private unnamed_addr constant [9 x i8] c"%H:%M:%S\00", align 1
@.str.18 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"%%\00", align 1
@.str.20 = private unnamed_addr constant [5 x i8] c"%%%c\00", align 1

@localtime = weak dso_local alias ptr (ptr), ptr @gmtime

define weak dso_local range(i32 -1, 1) i32 @clock_gettime(i32 noundef %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i32
  %5 = call i32 @__syscall(i32 noundef %0, i32 noundef %4, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = sub nsw i32 0, %5
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %19

10:
  %11 = icmp eq i32 %5, 0
  br i1 %11, label %12, label %19

12:
  %13 = load i64, ptr %3, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %15 = load i64, ptr %14, align 8
  %16 = trunc i64 %15 to i32
  store i64 %13, ptr %1, align 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 0, ptr %18, align 4
  br label %19

19:
  %20 = phi i32 [ 0, %12 ], [ -1, %10 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local range(i32 0, 2) i32 @timespec_get(ptr noundef writeonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq i32 %1, 1
  br i1 %4, label %5, label %23

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %6 = ptrtoint ptr %3 to i32
  %7 = call i32 @__syscall(i32 noundef 0, i32 noundef %6, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %8 = icmp ult i32 %7, -4095
  br i1 %8, label %12, label %9

9:
  %10 = sub nsw i32 0, %7
  %11 = call ptr @__errno_location() #8
  store i32 %10, ptr %11, align 4
  br label %21

12:
  %13 = icmp eq i32 %7, 0
  br i1 %13, label %14, label %21

14:
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %17 = load i64, ptr %16, align 8
  %18 = trunc i64 %17 to i32
  store i64 %15, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 %18, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i32 0, ptr %20, align 4
  br label %21

21:
  %22 = phi i32 [ 1, %14 ], [ 0, %12 ], [ 0, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  br label %23

23:
  %24 = phi i32 [ 0, %2 ], [ %22, %21 ]
  ret i32 %24
}

define weak dso_local noundef i32 @gettimeofday(ptr noundef writeonly captures(none) initializes((0, 16)) %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i32
  %5 = call i32 @__syscall(i32 noundef 0, i32 noundef %4, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = sub nsw i32 0, %5
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %18

10:
  %11 = icmp eq i32 %5, 0
  br i1 %11, label %12, label %18

12:
  %13 = load i64, ptr %3, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %15 = load i64, ptr %14, align 8
  %16 = trunc i64 %15 to i32
  %17 = sdiv i32 %16, 1000
  br label %18

18:
  %19 = phi i32 [ %17, %12 ], [ 0, %10 ], [ 0, %7 ]
  %20 = phi i64 [ %13, %12 ], [ -1, %10 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  %21 = sext i32 %19 to i64
  store i64 %20, ptr %0, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i64 %21, ptr %22, align 8
  ret i32 0
}

define weak dso_local i64 @time(ptr noundef writeonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = ptrtoint ptr %2 to i32
  %4 = call i32 @__syscall(i32 noundef 0, i32 noundef %3, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %5 = icmp ult i32 %4, -4095
  br i1 %5, label %9, label %6

6:
  %7 = sub nsw i32 0, %4
  %8 = call ptr @__errno_location() #8
  store i32 %7, ptr %8, align 4
  br label %13

9:
  %10 = icmp eq i32 %4, 0
  %11 = load i64, ptr %2, align 8
  %12 = select i1 %10, i64 %11, i64 -1
  br label %13

13:
  %14 = phi i64 [ -1, %6 ], [ %12, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  %15 = icmp eq ptr %0, null
  br i1 %15, label %17, label %16

16:
  store i64 %14, ptr %0, align 8
  br label %17

17:
  ret i64 %14
}

define weak dso_local i32 @clock() local_unnamed_addr #0 {
  %1 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %2 = ptrtoint ptr %1 to i32
  %3 = call i32 @__syscall(i32 noundef 2, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %4 = icmp ult i32 %3, -4095
  br i1 %4, label %8, label %5

5:
  %6 = sub nsw i32 0, %3
  %7 = call ptr @__errno_location() #8
  store i32 %6, ptr %7, align 4
  br label %18

8:
  %9 = icmp eq i32 %3, 0
  br i1 %9, label %10, label %18

10:
  %11 = load i64, ptr %1, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %13 = load i64, ptr %12, align 8
  %14 = trunc i64 %13 to i32
  %15 = trunc i64 %11 to i32
  %16 = sdiv i32 %14, 1000
  %17 = mul i32 %15, 1000000
  br label %18

18:
  %19 = phi i32 [ %16, %10 ], [ 0, %8 ], [ 0, %5 ]
  %20 = phi i32 [ %17, %10 ], [ -1000000, %8 ], [ -1000000, %5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  %21 = add i32 %20, %19
  ret i32 %21
}

define weak dso_local double @difftime(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = sub nsw i64 %0, %1
  %4 = sitofp i64 %3 to double
  ret double %4
}

define weak dso_local noundef ptr @gmtime_r(ptr noundef readonly captures(none) %0, ptr noundef returned writeonly captures(ret: address, provenance) %1) local_unnamed_addr #4 {
  %3 = load i64, ptr %0, align 8
  %4 = freeze i64 %3
  %5 = sdiv i64 %4, 86400
  %6 = mul i64 %5, 86400
  %7 = sub i64 %4, %6
  %8 = ashr i64 %7, 63
  %9 = add nsw i64 %8, %5
  %10 = freeze i64 %9
  %11 = mul nsw i64 %10, 4800
  %12 = sdiv i64 %11, 146097
  %13 = mul i64 %12, 146097
  %14 = sub i64 %11, %13
  %15 = ashr i64 %14, 63
  %16 = add nsw i64 %12, 841
  %17 = add nsw i64 %16, %15
  br label %18

18:
  %19 = phi i64 [ %17, %2 ], [ %56, %18 ]
  %20 = add nsw i64 %19, -2
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 12
  %23 = mul i64 %22, 12
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = add nsw i64 %25, %22
  %27 = mul i64 %26, -12
  %28 = add i64 %27, %20
  %29 = add nsw i64 %26, 1900
  %30 = freeze i64 %29
  %31 = sdiv i64 %30, 4
  %32 = mul i64 %31, 4
  %33 = sub i64 %30, %32
  %34 = ashr i64 %33, 63
  %35 = sdiv i64 %29, -100
  %36 = srem i64 %29, 100
  %37 = lshr i64 %36, 63
  %38 = freeze i64 %29
  %39 = sdiv i64 %38, 400
  %40 = mul i64 %39, 400
  %41 = sub i64 %38, %40
  %42 = ashr i64 %41, 63
  %43 = mul nsw i64 %29, 365
  %44 = mul nsw i64 %28, 153
  %45 = add nsw i64 %44, 2
  %46 = sdiv i64 %45, 5
  %47 = add nsw i64 %39, -719468
  %48 = add nsw i64 %47, %35
  %49 = add nsw i64 %48, %31
  %50 = add i64 %49, %43
  %51 = add i64 %50, %42
  %52 = add i64 %51, %37
  %53 = add i64 %52, %34
  %54 = add i64 %53, %46
  %55 = icmp sgt i64 %54, %10
  %56 = add nsw i64 %19, -1
  br i1 %55, label %18, label %57

57:
  %58 = mul i64 %10, 4294880896
  %59 = add i64 %58, %3
  %60 = trunc i64 %59 to i32
  %61 = freeze i64 %19
  %62 = sdiv i64 %61, 12
  %63 = mul i64 %62, 12
  %64 = sub i64 %61, %63
  %65 = ashr i64 %64, 63
  %66 = add nsw i64 %65, %62
  %67 = trunc i64 %66 to i32
  %68 = freeze i32 %60
  %69 = sdiv i32 %68, 60
  %70 = mul i32 %69, 60
  %71 = sub i32 %68, %70
  %72 = srem i32 %69, 60
  %73 = sdiv i32 %60, 3600
  %74 = sub nsw i64 %10, %54
  %75 = trunc i64 %74 to i32
  %76 = add i32 %75, 1
  %77 = sext i32 %67 to i64
  %78 = mul nsw i64 %77, 12
  %79 = sub nsw i64 %19, %78
  %80 = trunc i64 %79 to i32
  %81 = add i64 %10, 4
  %82 = srem i64 %81, 7
  %83 = add nsw i64 %82, 7
  %84 = icmp slt i64 %82, 0
  %85 = select i1 %84, i64 %83, i64 %82
  %86 = trunc nuw nsw i64 %85 to i32
  %87 = add nsw i64 %78, -2
  %88 = freeze i64 %87
  %89 = sdiv i64 %88, 12
  %90 = mul i64 %89, 12
  %91 = sub i64 %88, %90
  %92 = ashr i64 %91, 63
  %93 = add nsw i64 %92, %89
  %94 = mul nsw i64 %93, -12
  %95 = add nsw i64 %94, %87
  %96 = add nsw i64 %93, 1900
  %97 = sdiv i64 %96, -4
  %98 = srem i64 %96, 4
  %99 = lshr i64 %98, 63
  %100 = freeze i64 %96
  %101 = sdiv i64 %100, 100
  %102 = mul i64 %101, 100
  %103 = sub i64 %100, %102
  %104 = ashr i64 %103, 63
  %105 = sdiv i64 %96, -400
  %106 = srem i64 %96, 400
  %107 = lshr i64 %106, 63
  %108 = mul nsw i64 %96, -365
  %109 = mul nsw i64 %95, 153
  %110 = add nsw i64 %109, 2
  %111 = sdiv i64 %110, -5
  %112 = add i64 %10, 719468
  %113 = add i64 %112, %105
  %114 = add i64 %113, %101
  %115 = add i64 %114, %97
  %116 = add i64 %115, %108
  %117 = add i64 %116, %107
  %118 = add i64 %117, %104
  %119 = add i64 %118, %99
  %120 = add i64 %119, %111
  %121 = trunc i64 %120 to i32
  store i32 %71, ptr %1, align 4
  %122 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 %72, ptr %122, align 4
  %123 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %73, ptr %123, align 4
  %124 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 %76, ptr %124, align 4
  %125 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 %80, ptr %125, align 4
  %126 = getelementptr inbounds nuw i8, ptr %1, i32 20
  store i32 %67, ptr %126, align 4
  %127 = getelementptr inbounds nuw i8, ptr %1, i32 24
  store i32 %86, ptr %127, align 4
  %128 = getelementptr inbounds nuw i8, ptr %1, i32 28
  store i32 %121, ptr %128, align 4
  %129 = getelementptr inbounds nuw i8, ptr %1, i32 32
  store i32 0, ptr %129, align 4
  %130 = getelementptr inbounds nuw i8, ptr %1, i32 36
  store i32 0, ptr %130, align 4
  %131 = getelementptr inbounds nuw i8, ptr %1, i32 40
  store ptr @.str, ptr %131, align 4
  ret ptr %1
}

define weak dso_local noundef nonnull ptr @gmtime(ptr noundef readonly captures(none) %0) #5 {
  %2 = tail call ptr @gmtime_r(ptr noundef %0, ptr noundef nonnull @gmtime.date) #9
  ret ptr @gmtime.date
}

define weak dso_local range(i64 -221230484081241728, 221230479628786868) i64 @mktime(ptr noundef captures(none) %0) local_unnamed_addr #4 {
  %2 = alloca i64, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = mul nsw i64 %5, 12
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %8 = load i32, ptr %7, align 4
  %9 = sext i32 %8 to i64
  %10 = add nsw i64 %9, -2
  %11 = add nsw i64 %10, %6
  %12 = freeze i64 %11
  %13 = sdiv i64 %12, 12
  %14 = mul i64 %13, 12
  %15 = sub i64 %12, %14
  %16 = ashr i64 %15, 63
  %17 = add nsw i64 %16, %13
  %18 = mul nsw i64 %17, -12
  %19 = add nsw i64 %18, %11
  %20 = add nsw i64 %17, 1900
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 4
  %23 = mul i64 %22, 4
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = sdiv i64 %20, -100
  %27 = srem i64 %20, 100
  %28 = lshr i64 %27, 63
  %29 = freeze i64 %20
  %30 = sdiv i64 %29, 400
  %31 = mul i64 %30, 400
  %32 = sub i64 %29, %31
  %33 = ashr i64 %32, 63
  %34 = mul nsw i64 %20, 365
  %35 = mul nsw i64 %19, 153
  %36 = add nsw i64 %35, 2
  %37 = sdiv i64 %36, 5
  %38 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %39 = load i32, ptr %38, align 4
  %40 = sext i32 %39 to i64
  %41 = add nsw i64 %40, -719468
  %42 = add nsw i64 %41, %30
  %43 = add nsw i64 %42, %26
  %44 = add nsw i64 %43, %22
  %45 = add nsw i64 %44, %34
  %46 = add nsw i64 %45, %33
  %47 = add nsw i64 %46, %28
  %48 = add nsw i64 %47, %25
  %49 = add nsw i64 %48, %37
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %50 = mul nsw i64 %49, 86400
  %51 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %52 = load i32, ptr %51, align 4
  %53 = sext i32 %52 to i64
  %54 = mul nsw i64 %53, 3600
  %55 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %56 = load i32, ptr %55, align 4
  %57 = sext i32 %56 to i64
  %58 = mul nsw i64 %57, 60
  %59 = load i32, ptr %0, align 4
  %60 = sext i32 %59 to i64
  %61 = add nsw i64 %54, -86400
  %62 = add nsw i64 %61, %58
  %63 = add nsw i64 %62, %60
  %64 = add nsw i64 %63, %50
  store i64 %64, ptr %2, align 8
  %65 = call ptr @gmtime_r(ptr noundef nonnull %2, ptr noundef nonnull %0) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i64 %64
}

define weak dso_local range(i32 0, -1) i32 @strftime(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca i64, align 8
  %6 = alloca %struct.tm, align 4
  %7 = alloca i64, align 8
  %8 = alloca %struct.tm, align 4
  %9 = alloca i64, align 8
  %10 = alloca %struct.tm, align 4
  %11 = alloca [80 x i8], align 1
  %12 = load i8, ptr %2, align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %323, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %16 = getelementptr inbounds nuw i8, ptr %3, i32 28
  %17 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %18 = getelementptr inbounds nuw i8, ptr %10, i32 28
  %19 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %21 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %22 = getelementptr inbounds nuw i8, ptr %8, i32 20
  %23 = getelementptr inbounds nuw i8, ptr %6, i32 20
  %24 = getelementptr inbounds nuw i8, ptr %3, i32 12
  br label %25

25:
  %26 = phi i32 [ 0, %14 ], [ %315, %317 ]
  %27 = phi ptr [ %2, %14 ], [ %320, %317 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #7
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(80) %11, i8 0, i64 80, i1 false)
  %28 = load i8, ptr %27, align 1
  store i8 %28, ptr %11, align 1
  %29 = icmp eq i8 %28, 37
  br i1 %29, label %30, label %312

30:
  %31 = getelementptr inbounds nuw i8, ptr %27, i32 1
  %32 = load i8, ptr %31, align 1
  switch i8 %32, label %40 [
    i8 0, label %312
    i8 69, label %33
    i8 79, label %33
  ]

33:
  %34 = getelementptr inbounds nuw i8, ptr %27, i32 2
  %35 = load i8, ptr %34, align 1
  %36 = icmp eq i8 %35, 0
  %37 = select i1 %36, ptr %27, ptr %31
  %38 = getelementptr inbounds nuw i8, ptr %37, i32 1
  %39 = load i8, ptr %38, align 1
  br label %40

40:
  %41 = phi i8 [ %32, %30 ], [ %39, %33 ]
  %42 = phi ptr [ %27, %30 ], [ %37, %33 ]
  %43 = getelementptr inbounds nuw i8, ptr %42, i32 1
  %44 = load i32, ptr %15, align 4
  %45 = add nsw i32 %44, 1900
  switch i8 %41, label %309 [
    i8 97, label %46
    i8 65, label %50
    i8 98, label %54
    i8 104, label %54
    i8 66, label %58
    i8 99, label %62
    i8 67, label %64
    i8 100, label %67
    i8 68, label %70
    i8 120, label %70
    i8 101, label %72
    i8 70, label %75
    i8 103, label %77
    i8 71, label %130
    i8 72, label %182
    i8 73, label %185
    i8 106, label %191
    i8 109, label %195
    i8 77, label %199
    i8 110, label %202
    i8 112, label %204
    i8 114, label %209
    i8 82, label %211
    i8 83, label %213
    i8 116, label %216
    i8 84, label %218
    i8 88, label %218
    i8 117, label %220
    i8 85, label %226
    i8 86, label %233
    i8 119, label %286
    i8 87, label %289
    i8 121, label %298
    i8 89, label %301
    i8 122, label %303
    i8 90, label %305
    i8 37, label %307
  ]

46:
  %47 = load i32, ptr %17, align 4
  %48 = getelementptr inbounds [10 x i8], ptr @format_part.days, i32 %47
  %49 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.2, ptr noundef nonnull %48) #8
  br label %312

50:
  %51 = load i32, ptr %17, align 4
  %52 = getelementptr inbounds [10 x i8], ptr @format_part.days, i32 %51
  %53 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.3, ptr noundef nonnull %52) #8
  br label %312

54:
  %55 = load i32, ptr %21, align 4
  %56 = getelementptr inbounds [10 x i8], ptr @format_part.months, i32 %55
  %57 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.2, ptr noundef nonnull %56) #8
  br label %312

58:
  %59 = load i32, ptr %21, align 4
  %60 = getelementptr inbounds [10 x i8], ptr @format_part.months, i32 %59
  %61 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.3, ptr noundef nonnull %60) #8
  br label %312

62:
  %63 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.4, ptr noundef nonnull %3) #9
  br label %312

64:
  %65 = sdiv i32 %45, 100
  %66 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %65) #8
  br label %312

67:
  %68 = load i32, ptr %24, align 4
  %69 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %68) #8
  br label %312

70:
  %71 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.6, ptr noundef nonnull %3) #9
  br label %312

72:
  %73 = load i32, ptr %24, align 4
  %74 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.7, i32 noundef %73) #8
  br label %312

75:
  %76 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.8, ptr noundef nonnull %3) #9
  br label %312

77:
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %78 = sext i32 %44 to i64
  %79 = mul nsw i64 %78, 12
  %80 = add nsw i64 %79, -2
  %81 = freeze i64 %80
  %82 = sdiv i64 %81, 12
  %83 = mul i64 %82, 12
  %84 = sub i64 %81, %83
  %85 = ashr i64 %84, 63
  %86 = add nsw i64 %85, %82
  %87 = mul nsw i64 %86, -12
  %88 = add nsw i64 %87, %80
  %89 = add nsw i64 %86, 1900
  %90 = freeze i64 %89
  %91 = sdiv i64 %90, 4
  %92 = mul i64 %91, 4
  %93 = sub i64 %90, %92
  %94 = ashr i64 %93, 63
  %95 = sdiv i64 %89, -100
  %96 = srem i64 %89, 100
  %97 = lshr i64 %96, 63
  %98 = freeze i64 %89
  %99 = sdiv i64 %98, 400
  %100 = mul i64 %99, 400
  %101 = sub i64 %98, %100
  %102 = ashr i64 %101, 63
  %103 = mul nsw i64 %89, 365
  %104 = mul nsw i64 %88, 153
  %105 = add nsw i64 %104, 2
  %106 = sdiv i64 %105, 5
  %107 = load i32, ptr %16, align 4
  %108 = sext i32 %107 to i64
  %109 = load i32, ptr %17, align 4
  %110 = add nsw i32 %109, 6
  %111 = srem i32 %110, 7
  %112 = sub nsw i32 0, %111
  %113 = sext i32 %112 to i64
  %114 = add nsw i64 %99, -719465
  %115 = add nsw i64 %114, %95
  %116 = add nsw i64 %115, %91
  %117 = add nsw i64 %116, %103
  %118 = add nsw i64 %117, %102
  %119 = add nsw i64 %118, %97
  %120 = add nsw i64 %119, %94
  %121 = add nsw i64 %120, %106
  %122 = add nsw i64 %121, %108
  %123 = add nsw i64 %122, %113
  %124 = mul nsw i64 %123, 86400
  store i64 %124, ptr %5, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(44) %6, i8 0, i64 44, i1 false)
  %125 = call ptr @gmtime_r(ptr noundef nonnull %5, ptr noundef nonnull %6) #9
  %126 = load i32, ptr %23, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %127 = add nsw i32 %126, 1900
  %128 = srem i32 %127, 100
  %129 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %128) #8
  br label %312

130:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  %131 = sext i32 %44 to i64
  %132 = mul nsw i64 %131, 12
  %133 = add nsw i64 %132, -2
  %134 = freeze i64 %133
  %135 = sdiv i64 %134, 12
  %136 = mul i64 %135, 12
  %137 = sub i64 %134, %136
  %138 = ashr i64 %137, 63
  %139 = add nsw i64 %138, %135
  %140 = mul nsw i64 %139, -12
  %141 = add nsw i64 %140, %133
  %142 = add nsw i64 %139, 1900
  %143 = freeze i64 %142
  %144 = sdiv i64 %143, 4
  %145 = mul i64 %144, 4
  %146 = sub i64 %143, %145
  %147 = ashr i64 %146, 63
  %148 = sdiv i64 %142, -100
  %149 = srem i64 %142, 100
  %150 = lshr i64 %149, 63
  %151 = freeze i64 %142
  %152 = sdiv i64 %151, 400
  %153 = mul i64 %152, 400
  %154 = sub i64 %151, %153
  %155 = ashr i64 %154, 63
  %156 = mul nsw i64 %142, 365
  %157 = mul nsw i64 %141, 153
  %158 = add nsw i64 %157, 2
  %159 = sdiv i64 %158, 5
  %160 = load i32, ptr %16, align 4
  %161 = sext i32 %160 to i64
  %162 = load i32, ptr %17, align 4
  %163 = add nsw i32 %162, 6
  %164 = srem i32 %163, 7
  %165 = sub nsw i32 0, %164
  %166 = sext i32 %165 to i64
  %167 = add nsw i64 %152, -719465
  %168 = add nsw i64 %167, %148
  %169 = add nsw i64 %168, %144
  %170 = add nsw i64 %169, %156
  %171 = add nsw i64 %170, %155
  %172 = add nsw i64 %171, %150
  %173 = add nsw i64 %172, %147
  %174 = add nsw i64 %173, %159
  %175 = add nsw i64 %174, %161
  %176 = add nsw i64 %175, %166
  %177 = mul nsw i64 %176, 86400
  store i64 %177, ptr %7, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(44) %8, i8 0, i64 44, i1 false)
  %178 = call ptr @gmtime_r(ptr noundef nonnull %7, ptr noundef nonnull %8) #9
  %179 = load i32, ptr %22, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %180 = add nsw i32 %179, 1900
  %181 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef %180) #8
  br label %312

182:
  %183 = load i32, ptr %19, align 4
  %184 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %183) #8
  br label %312

185:
  %186 = load i32, ptr %19, align 4
  %187 = add nsw i32 %186, 11
  %188 = srem i32 %187, 12
  %189 = add nsw i32 %188, 1
  %190 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %189) #8
  br label %312

191:
  %192 = load i32, ptr %16, align 4
  %193 = add nsw i32 %192, 1
  %194 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.10, i32 noundef %193) #8
  br label %312

195:
  %196 = load i32, ptr %21, align 4
  %197 = add nsw i32 %196, 1
  %198 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %197) #8
  br label %312

199:
  %200 = load i32, ptr %20, align 4
  %201 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %200) #8
  br label %312

202:
  %203 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.11) #8
  br label %312

204:
  %205 = load i32, ptr %19, align 4
  %206 = icmp slt i32 %205, 12
  %207 = select i1 %206, ptr @.str.12, ptr @.str.13
  %208 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull %207) #8
  br label %312

209:
  %210 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.14, ptr noundef nonnull %3) #9
  br label %312

211:
  %212 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.15, ptr noundef nonnull %3) #9
  br label %312

213:
  %214 = load i32, ptr %3, align 4
  %215 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %214) #8
  br label %312

216:
  %217 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.16) #8
  br label %312

218:
  %219 = call i32 @strftime(ptr noundef nonnull %11, i32 noundef 80, ptr noundef nonnull @.str.17, ptr noundef nonnull %3) #9
  br label %312

220:
  %221 = load i32, ptr %17, align 4
  %222 = add nsw i32 %221, 6
  %223 = srem i32 %222, 7
  %224 = add nsw i32 %223, 1
  %225 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef %224) #8
  br label %312

226:
  %227 = load i32, ptr %16, align 4
  %228 = add nsw i32 %227, 7
  %229 = load i32, ptr %17, align 4
  %230 = sub i32 %228, %229
  %231 = sdiv i32 %230, 7
  %232 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %231) #8
  br label %312

233:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %234 = sext i32 %44 to i64
  %235 = mul nsw i64 %234, 12
  %236 = add nsw i64 %235, -2
  %237 = freeze i64 %236
  %238 = sdiv i64 %237, 12
  %239 = mul i64 %238, 12
  %240 = sub i64 %237, %239
  %241 = ashr i64 %240, 63
  %242 = add nsw i64 %241, %238
  %243 = mul nsw i64 %242, -12
  %244 = add nsw i64 %243, %236
  %245 = add nsw i64 %242, 1900
  %246 = freeze i64 %245
  %247 = sdiv i64 %246, 4
  %248 = mul i64 %247, 4
  %249 = sub i64 %246, %248
  %250 = ashr i64 %249, 63
  %251 = sdiv i64 %245, -100
  %252 = srem i64 %245, 100
  %253 = lshr i64 %252, 63
  %254 = freeze i64 %245
  %255 = sdiv i64 %254, 400
  %256 = mul i64 %255, 400
  %257 = sub i64 %254, %256
  %258 = ashr i64 %257, 63
  %259 = mul nsw i64 %245, 365
  %260 = mul nsw i64 %244, 153
  %261 = add nsw i64 %260, 2
  %262 = sdiv i64 %261, 5
  %263 = load i32, ptr %16, align 4
  %264 = sext i32 %263 to i64
  %265 = load i32, ptr %17, align 4
  %266 = add nsw i32 %265, 6
  %267 = srem i32 %266, 7
  %268 = sub nsw i32 0, %267
  %269 = sext i32 %268 to i64
  %270 = add nsw i64 %255, -719465
  %271 = add nsw i64 %270, %251
  %272 = add nsw i64 %271, %247
  %273 = add nsw i64 %272, %259
  %274 = add nsw i64 %273, %258
  %275 = add nsw i64 %274, %253
  %276 = add nsw i64 %275, %250
  %277 = add nsw i64 %276, %262
  %278 = add nsw i64 %277, %264
  %279 = add nsw i64 %278, %269
  %280 = mul nsw i64 %279, 86400
  store i64 %280, ptr %9, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(44) %10, i8 0, i64 44, i1 false)
  %281 = call ptr @gmtime_r(ptr noundef nonnull %9, ptr noundef nonnull %10) #9
  %282 = load i32, ptr %18, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  %283 = sdiv i32 %282, 7
  %284 = add nsw i32 %283, 1
  %285 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %284) #8
  br label %312

286:
  %287 = load i32, ptr %17, align 4
  %288 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef %287) #8
  br label %312

289:
  %290 = load i32, ptr %16, align 4
  %291 = add nsw i32 %290, 7
  %292 = load i32, ptr %17, align 4
  %293 = add nsw i32 %292, 6
  %294 = srem i32 %293, 7
  %295 = sub i32 %291, %294
  %296 = sdiv i32 %295, 7
  %297 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %296) #8
  br label %312

298:
  %299 = srem i32 %45, 100
  %300 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef %299) #8
  br label %312

301:
  %302 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef %45) #8
  br label %312

303:
  %304 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.18) #8
  br label %312

305:
  %306 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str) #8
  br label %312

307:
  %308 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.19) #8
  br label %312

309:
  %310 = zext i8 %41 to i32
  %311 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.20, i32 noundef %310) #8
  br label %312

312:
  %313 = phi ptr [ %27, %25 ], [ %27, %30 ], [ %43, %46 ], [ %43, %50 ], [ %43, %54 ], [ %43, %58 ], [ %43, %62 ], [ %43, %64 ], [ %43, %67 ], [ %43, %70 ], [ %43, %72 ], [ %43, %75 ], [ %43, %77 ], [ %43, %130 ], [ %43, %182 ], [ %43, %185 ], [ %43, %191 ], [ %43, %195 ], [ %43, %199 ], [ %43, %202 ], [ %43, %204 ], [ %43, %209 ], [ %43, %211 ], [ %43, %213 ], [ %43, %216 ], [ %43, %218 ], [ %43, %220 ], [ %43, %226 ], [ %43, %233 ], [ %43, %286 ], [ %43, %289 ], [ %43, %298 ], [ %43, %301 ], [ %43, %303 ], [ %43, %305 ], [ %43, %307 ], [ %43, %309 ]
  %314 = phi i32 [ 1, %25 ], [ 1, %30 ], [ %49, %46 ], [ %53, %50 ], [ %57, %54 ], [ %61, %58 ], [ %63, %62 ], [ %66, %64 ], [ %69, %67 ], [ %71, %70 ], [ %74, %72 ], [ %76, %75 ], [ %129, %77 ], [ %181, %130 ], [ %184, %182 ], [ %190, %185 ], [ %194, %191 ], [ %198, %195 ], [ %201, %199 ], [ %203, %202 ], [ %208, %204 ], [ %210, %209 ], [ %212, %211 ], [ %215, %213 ], [ %217, %216 ], [ %219, %218 ], [ %225, %220 ], [ %232, %226 ], [ %285, %233 ], [ %288, %286 ], [ %297, %289 ], [ %300, %298 ], [ %302, %301 ], [ %304, %303 ], [ %306, %305 ], [ %308, %307 ], [ %311, %309 ]
  %315 = add i32 %314, %26
  %316 = icmp ult i32 %315, %1
  br i1 %316, label %317, label %328

317:
  %318 = getelementptr inbounds nuw i8, ptr %0, i32 %26
  %319 = call ptr @memcpy(ptr noundef %318, ptr noundef nonnull %11, i32 noundef %314) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #7
  %320 = getelementptr inbounds nuw i8, ptr %313, i32 1
  %321 = load i8, ptr %320, align 1
  %322 = icmp eq i8 %321, 0
  br i1 %322, label %325, label %25

323:
  %324 = icmp eq i32 %1, 0
  br i1 %324, label %329, label %325

325:
  %326 = phi i32 [ 0, %323 ], [ %315, %317 ]
  %327 = getelementptr inbounds nuw i8, ptr %0, i32 %326
  store i8 0, ptr %327, align 1
  br label %329

328:
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #7
  br label %329

329:
  %330 = phi i32 [ 0, %323 ], [ 0, %328 ], [ %326, %325 ]
  ret i32 %330
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

define weak dso_local ptr @asctime(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @strftime(ptr noundef nonnull @asctime.text, i32 noundef 40, ptr noundef nonnull @.str.1, ptr noundef %0) #9
  %3 = icmp eq i32 %2, 0
  %4 = select i1 %3, ptr null, ptr @asctime.text
  ret ptr %4
}

define weak dso_local ptr @ctime(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @gmtime_r(ptr noundef readonly %0, ptr noundef nonnull @gmtime.date) #9
  %3 = tail call i32 @strftime(ptr noundef nonnull @asctime.text, i32 noundef 40, ptr noundef nonnull @.str.1, ptr noundef nonnull @gmtime.date) #9
  %4 = icmp eq i32 %3, 0
  %5 = select i1 %4, ptr null, ptr @asctime.text
  ret ptr %5
}

declare dso_local i32 @__syscall(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare dso_local ptr @__errno_location() local_unnamed_addr #6

declare dso_local i32 @sprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }

