package operatortest

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/client-go/tools/cache"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
)

// status is an operator client that keeps each manager's share apart, which library-go's fake does not.
type status struct {
	v1helpers.OperatorClient

	mu       sync.Mutex
	shares   map[string]operatorv1.OperatorStatus
	handlers []cache.ResourceEventHandler
}

func newStatus() *status { return &status{shares: map[string]operatorv1.OperatorStatus{}} }

type statusInformer struct {
	cache.SharedIndexInformer

	status *status
}

func (s *status) Informer() cache.SharedIndexInformer { return statusInformer{status: s} }

func (statusInformer) HasSynced() bool { return true }

func (i statusInformer) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	i.status.mu.Lock()
	defer i.status.mu.Unlock()
	i.status.handlers = append(i.status.handlers, handler)
	return i, nil
}

func (s *status) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := &operatorv1.OperatorStatus{}
	for _, manager := range slices.Sorted(maps.Keys(s.shares)) {
		share := s.shares[manager]
		all.Conditions = append(all.Conditions, share.Conditions...)
		all.LatestAvailableRevision = max(all.LatestAvailableRevision, share.LatestAvailableRevision)
		all.ReadyReplicas = max(all.ReadyReplicas, share.ReadyReplicas)
	}
	return &operatorv1.OperatorSpec{}, all, "", nil
}

func (s *status) ApplyOperatorStatus(_ context.Context, manager string, applied *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	v1helpers.CanonicalizeOperatorStatus(applied)
	var share operatorv1.OperatorStatus
	if err := json.Unmarshal(mustJSON(applied), &share); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !reflect.DeepEqual(s.shares[manager], share) {
		s.shares[manager] = share
		for _, handler := range s.handlers {
			handler.OnAdd(&operatorv1alpha1.Millrace{}, false)
		}
	}
	return nil
}

// Status returns the Millrace object's status.
func (f *Fake) Status() *operatorv1.OperatorStatus {
	_, all, _, _ := f.status.GetOperatorState()
	return all
}

// LoseStatus empties the Millrace object's status.
func (f *Fake) LoseStatus() {
	f.status.mu.Lock()
	defer f.status.mu.Unlock()
	clear(f.status.shares)
}

// Condition returns one of the Millrace object's as "Status Reason: message", or "" when it is not there.
func (f *Fake) Condition(conditionType string) string {
	c := v1helpers.FindOperatorCondition(f.Status().Conditions, conditionType)
	if c == nil {
		return ""
	}
	return string(c.Status) + " " + c.Reason + ": " + c.Message
}
