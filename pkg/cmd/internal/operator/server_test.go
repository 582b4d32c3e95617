package operator

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func TestMetricsAreServedOnlyToATokenThatMayGetThem(t *testing.T) {
	kube := fake.NewSimpleClientset()
	kube.PrependReactor("create", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		object := action.(clienttesting.CreateAction).GetObject()
		switch review := object.(type) {
		case *authenticationv1.TokenReview:
			if review.Spec.Token == "unanswered" {
				return true, nil, errors.New("the API server is down")
			}
			review.Status.Authenticated, review.Status.User.Username = review.Spec.Token != "forged", review.Spec.Token
		case *authorizationv1.SubjectAccessReview:
			review.Status.Allowed = review.Spec.User == "scraper" && review.Spec.NonResourceAttributes.Path == "/metrics"
		}
		return true, object, nil
	})
	for token, want := range map[string]int{"": 403, "forged": 401, "stranger": 403, "unanswered": 503, "scraper": 200} {
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+token)
		newHandler(kube).ServeHTTP(answer, request)
		assert.Equal(t, want, answer.Code, token)
		assert.Equal(t, want == 200, strings.Contains(answer.Body.String(), "go_goroutines"), token)
	}
}
