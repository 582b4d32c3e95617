package sourcespec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

func checkWebhook(at check.At, s *eventsv1alpha1.WebhookSource) {}

func checkGitHub(at check.At, s *eventsv1alpha1.GitHubSource) {}

func checkGitLab(at check.At, s *eventsv1alpha1.GitLabSource) {}

func checkRoutes(at check.At, events []Event) {}
