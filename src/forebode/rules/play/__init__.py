"""The coordinator. Systems say that time passed or trouble came, and these modules see to the rest."""
