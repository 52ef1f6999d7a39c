"""The runs of the balance lab that the site starts and keeps."""
