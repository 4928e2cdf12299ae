package loopback

import "testing"

func TestIs(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "LocalHost": true, "127.0.0.1": true, "127.9.9.9": true, "::1": true,
		"": false, "0.0.0.0": false, "192.0.2.1": false, "localhost.example": false,
	} {
		if Is(host) != want {
			t.Errorf("Is(%q) should be %v", host, want)
		}
	}
}
