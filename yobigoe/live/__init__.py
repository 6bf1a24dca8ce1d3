"""Live pages: who follows a campaign, what each is sent, and the sockets that carry it."""
