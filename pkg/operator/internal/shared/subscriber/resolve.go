// Package subscriber resolves the destinations of a Subscription.
package subscriber

import (
	"context"
	"errors"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
)

// ReferencesResolved is the type of a Resolution's condition.
const ReferencesResolved = "ReferencesResolved"

// Resolution is a Subscription's destinations, and the condition that tells of them.
type Resolution struct {
	resolve.Destinations

	Condition duckv1.Condition
}

// Resolve reports the first fault that does not pass by itself.
func Resolve(ctx context.Context, resolver destination.Resolver, s *messagingv1.Subscription, inherited *duckv1.DeliverySpec) Resolution {
	r := Resolution{Destinations: resolve.Subscription(resolver.LookUp(ctx, s.Namespace), s, inherited), Condition: conditions.True(ReferencesResolved)}
	for _, fault := range r.Faults {
		if !errors.Is(fault.Err, watch.ErrLoading) {
			r.Condition = conditions.False(ReferencesResolved, fault.Reason, "%v", fault.Err)
			break
		}
		r.Condition = conditions.Unknown(ReferencesResolved, reasons.Resolving, "%v", fault.Err)
	}
	return r
}
