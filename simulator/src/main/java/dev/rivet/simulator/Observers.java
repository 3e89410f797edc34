package dev.rivet.simulator;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Trap;
import java.util.Arrays;
import java.util.List;

/// Passes each event on to several observers, in order.
final class Observers implements Observer {
    private final Observer[] all;

    Observers(List<Observer> observers) {
        all = observers.toArray(new Observer[0]);
    }

    @Override
    public boolean followsOnlyPath() {
        return Arrays.stream(all).allMatch(Observer::followsOnlyPath);
    }

    @Override
    public void started(Hart hart, Symbols symbols) {
        for (Observer observer : all) {
            observer.started(hart, symbols);
        }
    }

    @Override
    public void before(Hart hart, Op op) {
        for (Observer observer : all) {
            observer.before(hart, op);
        }
    }

    @Override
    public void loaded(long address, long length) {
        for (Observer observer : all) {
            observer.loaded(address, length);
        }
    }

    @Override
    public void stored(long address, long length) {
        for (Observer observer : all) {
            observer.stored(address, length);
        }
    }

    @Override
    public void discarded(long address, long length) {
        for (Observer observer : all) {
            observer.discarded(address, length);
        }
    }

    @Override
    public void retired(Hart hart, Op op) {
        for (Observer observer : all) {
            observer.retired(hart, op);
        }
    }

    @Override
    public void trapped(Hart hart, Op op, Trap trap) {
        for (Observer observer : all) {
            observer.trapped(hart, op, trap);
        }
    }

    @Override
    public void contextSwitched(Hart hart) {
        for (Observer observer : all) {
            observer.contextSwitched(hart);
        }
    }

    @Override
    public void finished(Hart hart) {
        for (Observer observer : all) {
            observer.finished(hart);
        }
    }
}
