// Each C++ module has a copy of all this, and the program must have one.
extern "C" int printf(const char *, ...);

inline int starts;
inline int start() { return ++starts; }
inline int started = start();

template <typename T> struct Counter {
    static int next() {
        static T count = started;
        return ++count;
    }
    virtual int fail() { throw next(); }
    virtual ~Counter() = default;
};

int count_elsewhere();
