package sweep

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

func TestOnlyRacesAndUsersMistakesAreExpected(t *testing.T) {
	pods := corev1.Resource("pods")
	forbidden := func(why string) error { return apierrors.NewForbidden(pods, "p", errors.New(why)) }
	conflict, outage := apierrors.NewConflict(pods, "p", errors.New("modified")), apierrors.NewInternalError(errors.New("etcd is away"))
	for _, err := range []error{
		conflict,
		apierrors.NewNotFound(pods, "p"),
		apierrors.NewInvalid(schema.GroupKind{Kind: "Pod"}, "p", nil),
		apierrors.NewInternalError(errors.New("etcdserver: request is too large")),
		fmt.Errorf("create: %w", forbidden("exceeded quota: q")),
		errors.Join(ErrGone, context.Canceled, &owned.ForeignError{}, Reported(errors.New("the broker is down"))),
	} {
		assert.True(t, IsExpected(err), err)
	}
	for _, err := range []error{
		outage,
		apierrors.NewTooManyRequests("slow down", 1),
		apierrors.NewUnauthorized("expired"),
		forbidden(`User "operator" cannot create resource "pods" in API group "" in the namespace "ns"`),
		context.DeadlineExceeded,
		errors.New("anything else"),
		Fault(forbidden("exceeded quota: q")),
		fmt.Errorf("both: %w", errors.Join(conflict, outage)),
	} {
		assert.False(t, IsExpected(err), err)
	}
}
