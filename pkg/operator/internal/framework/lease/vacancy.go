package lease

import (
	"context"
	"sync/atomic"
	"time"

	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// Vacancy is the time before this term during which nobody ran the controller. It is zero for the first term ever.
type Vacancy struct{ From, To time.Time }

type vacancyKey struct{}

// WithVacancy returns the context of a term that follows a vacancy.
func WithVacancy(ctx context.Context, vacancy Vacancy) context.Context {
	return context.WithValue(ctx, vacancyKey{}, vacancy)
}

// VacancyBefore returns the vacancy before the term that ctx belongs to.
func VacancyBefore(ctx context.Context) Vacancy {
	vacancy, _ := ctx.Value(vacancyKey{}).(Vacancy)
	return vacancy
}

// watchedLock remembers the last renewal before its own term.
type watchedLock struct {
	resourcelock.Interface

	held    atomic.Bool
	renewed atomic.Pointer[time.Time]
}

func (l *watchedLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := l.Interface.Get(ctx)
	if err == nil && !l.held.Load() {
		l.renewed.Store(new(record.RenewTime.Time))
	}
	return record, raw, err
}

func (l *watchedLock) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	err := l.Interface.Update(ctx, record)
	if err == nil {
		l.held.Store(true)
	}
	return err
}

func (l *watchedLock) vacancy() Vacancy {
	if renewed := l.renewed.Load(); renewed != nil && !renewed.IsZero() {
		return Vacancy{From: *renewed, To: time.Now()}
	}
	return Vacancy{}
}
