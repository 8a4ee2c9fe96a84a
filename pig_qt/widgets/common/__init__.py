"""Parts that know nothing of any one subject: labels, buttons, dialogs, painting."""
