package consumercontroller

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAPodGivesWayOnlyToOneThatFitsTheQuotasOnceItIsGone(t *testing.T) {
	const (
		fullOfPods = `{metadata: {name: a}, status: {hard: {pods: 3}, used: {pods: 3}}}`
		cpu        = `{metadata: {name: b}, status: {hard: {requests.cpu: 3500m}, used: {requests.cpu: 3}}}`
		urgent     = `{metadata: {name: b}, status: {hard: {cpu: 1}, used: {cpu: 1}},
  spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [urgent]}]}}}`
	)
	spec := func(resources, more string) string {
		return fmt.Sprintf("{default: {containers: [{name: main, image: v2, resources: {%s}}], %s}}", resources, more)
	}
	for name, test := range map[string]struct {
		quotas                 []string
		next, refusal, finding string
	}{
		"it takes the old one's place":   {[]string{fullOfPods, cpu}, spec("requests: {cpu: 1500m}", ""), "a, requested: pods=1", ""},
		"it is too big":                  {[]string{cpu}, spec("requests: {cpu: 2}", ""), "b, requested: requests.cpu=2", "requests.cpu=2, and quota b has room for 1500m"},
		"a default makes it too big":     {[]string{cpu}, spec("", ""), "b, requested: requests.cpu=2", "requests.cpu=2, and quota b"},
		"the first quota hides a second": {[]string{fullOfPods, cpu}, spec("limits: {cpu: 2}", ""), "a, requested: pods=1", "requests.cpu=2, and quota b"},
		"it enters a full scope":         {[]string{urgent}, spec("requests: {cpu: 1}", "priorityClassName: urgent"), "b, requested: cpu=1", "quota b has room for 0"},
		"it stays out of a full scope":   {[]string{fullOfPods, urgent}, spec("requests: {cpu: 1200m}", ""), "a, requested: pods=1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, func(t *testing.T, f *fixture) {
				f.create("c", `{default: {containers: [{name: main, image: v1, resources: {requests: {cpu: 1}}}]}}`)
				for _, pod := range f.list() {
					f.run(pod.Name, corev1.ConditionTrue)
				}
				for _, quota := range test.quotas {
					Create(t, f.Kube.CoreV1().ResourceQuotas("ns"), Parse[corev1.ResourceQuota](t, quota))
				}
				f.Refuse("create pods", forbidden("exceeded quota: "+test.refusal+", used: ..."))
				f.edit(test.next)
				if test.finding == "" {
					assert.Equal(t, []string{"-s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
					return
				}
				assert.Equal(t, []string{"s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
				assert.Regexp(t, "^False "+reasons.FailedReconcilePod+".*the old Pod stays: it needs .*"+test.finding, f.ready())
			})
		})
	}
}

func TestARefusalThatOnlyQuotesAQuotasWordsCostsNoPod(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		const class = "exceeded quota: a, requested: pods=1, used: "
		f.Refuse("create pods", forbidden("no PriorityClass with name "+class+" was found"))
		f.edit(fmt.Sprintf("{default: {containers: [{name: main, image: v2}], priorityClassName: %q}}", class))
		assert.Equal(t, []string{"s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
		assert.Contains(t, f.ready(), "the old Pod stays")
	})
}

func TestARefusalWithAQuantityThatWouldStallItsParserIsNotRead(t *testing.T) {
	_, isQuota := exceededIn(forbidden("exceeded quota: a, requested: cpu=1e-999, used: cpu=1"))
	assert.False(t, isQuota)
}

func forbidden(why string) error {
	return apierrors.NewForbidden(corev1.Resource("pods"), "p", errors.New(why))
}
